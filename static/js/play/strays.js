// Lines that were played here while their game moved on elsewhere.
import { applyMove, movedCards } from "../board/position.js";
import { positionText } from "../board/text.js";
import { isAnswer, post } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { homeward } from "../game/rules.js";
import { gettext } from "../i18n.js";
import { keys, read, remove } from "../storage.js";
import { toast } from "../toast.js";
import { showFacts } from "./facts.js";

/** @import { Table } from "./table.js" */
/** @import { Snapshot } from "../game/types.js" */

const PATIENCE_MS = 30_000;

/**
 * The line on offer, how the table stood when the server was asked about it, and the answer.
 * @type {{key: string, when: string, refused?: boolean}}
 */
let offered = { key: "", when: "" };
let keeping = false;

/**
 * Tells of the first such line, and offers to keep it if the server would deal its cards. It would
 * not while they are a contest's, so it is asked again when a game ends or another is opened.
 * @param {Table} table
 */
export async function offerLine({ session }) {
  const [key] = keys("stray:");
  const when = `${session?.game.id} ${session?.outbox.base.game.final} ${session?.reachable}`;
  const stray = key && read(key);
  const isNews = key !== offered.key || when !== offered.when;
  if (isNews) offered = { key, when, refused: key === offered.key ? offered.refused : undefined };
  showOffer();
  if (!stray || !isNews) return;
  const asked = offered;
  const reply = await post("/api/kept-lines", { ...orderFor(stray), check: true }, PATIENCE_MS);
  // With no answer, the last one stands. Failing that, the line may well be good.
  asked.refused = isAnswer(reply) ? !!reply?.error : !!asked.refused;
  showOffer();
}

function showOffer() {
  const { key, refused } = offered;
  const diverged = refused !== undefined && !!read(key);
  showFacts({ diverged, keepable: !refused, unkeepable: refused });
}

/** @param {Table} table */
export async function keepLine(table) {
  const { key } = offered;
  const stray = read(key);
  if (!stray || keeping) return;
  keeping = true;
  const reply = await post("/api/kept-lines", orderFor(stray), PATIENCE_MS);
  keeping = false;
  if (!reply?.game || !reply.line) {
    return toast(reply?.error?.message ?? gettext("No connection. Try again shortly."));
  }
  const outbox = Outbox.of({ game: reply.game, line: reply.line });
  queueMoves(outbox, stray);
  remove(key);
  table.open(outbox, false, `/games/${outbox.id}`);
}

/** @param {Table} table */
export function dropLine(table) {
  remove(offered.key);
  offerLine(table);
}

/** @param {Snapshot} stray */
function orderFor({ game, line }) {
  const { deal, cells, any_card, autoplay, assisted, undos, clock_ms } = game;
  const cards = deal ? { deal } : { board: positionText(line.start) };
  return { ...cards, cells: cells.length, any_card, autoplay, assisted, undos, clock_ms };
}

/** @type {(outbox: Outbox, stray: Snapshot) => void} */
function queueMoves(outbox, { game, line }) {
  const setAutoplay = (/** @type {boolean} */ on) =>
    outbox.view.game.autoplay === on ||
    outbox.view.game.final ||
    outbox.add({ do: "autoplay", on });
  for (const step of line.steps.slice(0, line.cursor)) {
    const [move, ...auto] = step.split(" ");
    const position = outbox.view.game;
    if (homeward(applyMove(position, move)).length) setAutoplay(auto.length > 0);
    outbox.add({ do: "move", card: movedCards(position, move)[0], to: move[1], clock_ms: 0 });
  }
  setAutoplay(game.autoplay);
}

// Getting a new game, from the server or from the hand.
import { gettext } from "../i18n.js";
import { preference } from "../preferences.js";
import { isAnswer, post } from "./link.js";
import { Outbox } from "./outbox.js";
import { foresee } from "./outlook.js";
import { isAsSaved, nextSpare, savedOptions, spend } from "./spare_deals.js";

/** @import { Spare } from "./spare_deals.js" */
/** @import { Game, Reply } from "./types.js" */

/** @typedef {{deal?: number | null, difficulty?: string, cells?: number, any_card?: boolean}} Options */

/** How long a deal from the hand waits for the server before it starts regardless. */
export const SPARE_PATIENCE_MS = 2500;

/**
 * A game that the server deals now, or why not. Null means that it did not answer.
 * @param {object} options
 * @returns {Promise<Outbox | Reply | null>}
 */
async function dealOnServer(options, patience = 30_000) {
  const reply = await post(
    "/api/games",
    { autoplay: preference("autoplay"), ...options },
    patience,
  );
  if (!reply?.game) return reply;
  const { game } = reply;
  const { columns, cells, foundations } = game;
  return Outbox.of({
    game,
    line: { start: { columns, cells, foundations }, steps: [], cursor: 0 },
  });
}

/**
 * @param {Spare} spare
 * @param {{replaces?: string} | null} order What to tell the server now, or null if it is away.
 */
async function dealFromHand(spare, order) {
  spend(spare);
  const { ticket, line } = spare;
  const autoplay = preference("autoplay");
  const body = { ticket, autoplay, ...order };
  const reply = order && (await post("/api/spare-deals/play", body, SPARE_PATIENCE_MS));
  if (reply?.game) return Outbox.of({ game: reply.game, line });
  if (isAnswer(reply)) return dealOnServer({ ...savedOptions(), ...order });
  const game = { ...spare.game, autoplay, clock_ms: 0 };
  return Outbox.of({ game, line, spare: { ticket, at: Date.now() } });
}

/**
 * @param {Options} options
 * @param {{replaces?: string} | null} order What to tell the server now, or null if it is away.
 */
export async function dealAny(options, order) {
  const dealt = await dealFromEither(options, order);
  const byServer = dealt instanceof Outbox && !dealt.base.spare;
  if (byServer && order?.replaces) noteResigned(order.replaces);
  return dealt;
}

/**
 * Without this, the browser's copy of the replaced game would still open offline.
 * @param {string} id
 */
function noteResigned(id) {
  const outbox = Outbox.stored(id);
  const resigned = outbox && !outbox.waiting && foresee(outbox.base, { do: "resign" });
  if (resigned) outbox.rebase(resigned);
}

/**
 * A random deal comes from the hand if one there fits, or if the server cannot be reached.
 * @param {Options} options
 * @param {{replaces?: string} | null} order
 */
async function dealFromEither(options, order) {
  const spare = options.deal ? undefined : nextSpare();
  if (spare && (isAsSaved(spare) || !order)) return dealFromHand(spare, order);
  const patience = spare && 2 * SPARE_PATIENCE_MS;
  const dealt = order && (await dealOnServer({ ...options, ...order }, patience));
  return dealt ?? (spare ? dealFromHand(spare, null) : null);
}

/** @param {Game} game */
export function fitsOptions({ cells, any_card, difficulty }) {
  const isOfGrade = ["any", difficulty].includes(preference("difficulty"));
  return isOfGrade && cells.length === preference("cells") && any_card === preference("any_card");
}

/** @param {Options} options */
export function whyNoDeal({ deal }) {
  return deal
    ? gettext("A numbered deal needs the network.")
    : gettext("No connection, and no deal is left on this device.");
}

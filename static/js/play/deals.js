// Getting a new game, from the server or from the hand.

import { post } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { foresee } from "../game/outlook.js";
import { gettext } from "../i18n.js";
import { preference } from "../preferences.js";
import { nextSpare, spend } from "./spare_deals.js";

/** @import { Spare } from "./spare_deals.js" */
/** @import { Game, Reply } from "../game/types.js" */

/** @typedef {{deal?: number | null, difficulty?: string, cells?: number, any_card?: boolean}} Options */

/** How long to wait for the server: with no other way to deal, and with a deal in hand. */
const PATIENCE_MS = 30_000;
const PATIENCE_WITH_SPARE_MS = 4000;

/**
 * A game that the server deals now, or why not. Null means that it did not answer.
 * @param {object} options
 * @param {number} patience
 * @returns {Promise<Outbox | Reply | null>}
 */
async function dealOnServer(options, patience) {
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

/** @param {Spare} spare */
function dealFromHand(spare) {
  spend(spare);
  const { ticket, line } = spare;
  const heldMs = Math.max(Math.round(Date.now() - spare.drawnAt), 0);
  const game = { ...spare.game, autoplay: preference("autoplay"), clock_ms: 0 };
  return Outbox.of({ game, line, spare: { ticket, heldMs } });
}

/**
 * A random deal comes from the hand if the server cannot be reached.
 * @param {Options} options
 * @param {{replaces?: string} | null} order What to tell the server now, or null if it is away.
 */
export async function dealAny(options, order) {
  const spare = () => (options.deal ? undefined : nextSpare());
  const patience = spare() ? PATIENCE_WITH_SPARE_MS : PATIENCE_MS;
  const dealt = order && (await dealOnServer({ ...options, ...order }, patience));
  if (dealt instanceof Outbox && order?.replaces) noteResigned(order.replaces);
  const inHand = spare(); // another tab may have dealt from it meanwhile
  return dealt ?? (inHand ? dealFromHand(inHand) : null);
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

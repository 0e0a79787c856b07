// Getting a new game, from the server or from the hand.

import { sleep } from "../clock.js";
import { post } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { gettext } from "../i18n.js";
import { sendGame } from "../offline/backlog.js";
import { preference } from "../preferences.js";
import { nextSpare, spend } from "./spare_deals.js";

/** @import { Spare } from "./spare_deals.js" */
/** @import { Game, Reply } from "../game/types.js" */

/**
 * @typedef {object} Options
 * @property {number | null} [deal]
 * @property {string} [difficulty]
 * @property {number} [cells]
 * @property {boolean} [any_card]
 * @property {string} [ticket] For the random deal that the server has already chosen by these.
 */

/** How long the player waits for the server, by what the hand could deal in its place. */
const PATIENCE_MS = { asAsked: 4000, another: 12_000, nothing: 30_000 };
/** The request outlives the wait, so that a game which the server deals too late can be dropped. */
const REQUEST_MS = 120_000;

/**
 * The address that deals this game's cards under its rules.
 * @param {Game} game
 */
export function dealPath({ deal, cells, any_card }) {
  const rules = [cells.length < 8 && `cells=${cells.length}`, any_card && "any_card=1"];
  const query = rules.filter(Boolean).join("&");
  return `/deal/${deal}${query && "?"}${query}`;
}

/**
 * A new game, or why not. Null means that the server did not answer, or that the wait was called
 * off. A random deal then comes from the hand, if it is still wanted.
 * @param {Options} options
 * @param {AbortSignal} calledOff
 * @param {boolean} reachable
 * @returns {Promise<Outbox | Reply | null>}
 */
export async function dealAny(options, calledOff, reachable = true) {
  const spare = () => (options.deal ? undefined : nextSpare());
  const held = spare();
  const choice = held ? (fitsOptions(held.game, options) ? "asAsked" : "another") : "nothing";
  const asks = reachable || !held;
  const dealt = asks ? await dealOnServer(options, PATIENCE_MS[choice], calledOff) : null;
  const inHand = spare(); // another tab may have dealt from it meanwhile
  return dealt ?? (inHand && !calledOff.aborted ? dealFromHand(inHand) : null);
}

/**
 * @param {Options} options
 * @param {number} patience
 * @param {AbortSignal} calledOff
 */
async function dealOnServer({ ticket, ...options }, patience, calledOff) {
  const autoplay = preference("autoplay");
  const asked = ticket
    ? post("/api/spare-deals/play", { autoplay, ticket }, REQUEST_MS)
    : post("/api/games", { autoplay, ...options }, REQUEST_MS);
  const abort = new Promise((resolve) => calledOff.addEventListener("abort", resolve));
  const gaveUp = Promise.race([sleep(patience), abort]).then(() => null);
  const reply = await Promise.race([asked, gaveUp]);
  if (reply) return reply.game ? outboxOf(reply.game) : reply;
  asked.then((late) => late?.game && drop(late.game));
  return null;
}

/** @param {Game} game Just dealt. */
function outboxOf(game) {
  const { columns, cells, foundations } = game;
  const line = { start: { columns, cells, foundations }, steps: [], cursor: 0 };
  return Outbox.of({ game, line });
}

/** @param {Game} game Nobody has seen it. Resigned without a move, it counts for nothing. */
function drop(game) {
  outboxOf(game).add({ do: "resign" });
  sendGame(game.id);
}

/** @param {Spare} spare */
function dealFromHand(spare) {
  spend(spare);
  const { ticket, line } = spare;
  const heldMs = Math.max(Math.round(Date.now() - spare.drawnAt), 0);
  const game = { ...spare.game, autoplay: preference("autoplay"), clock_ms: 0 };
  return Outbox.of({ game, line, spare: { ticket, heldMs } });
}

/** @type {(game: Game, options: Options) => boolean} */
export function fitsOptions(game, { difficulty, cells = 8, any_card = false }) {
  const isOfGrade = !difficulty || difficulty === game.difficulty;
  return isOfGrade && game.cells.length === cells && game.any_card === any_card;
}

/** @param {Options} options */
export function whyNoDeal({ deal }) {
  return deal
    ? gettext("A numbered deal needs the network.")
    : gettext("No connection, and no deal is left on this device.");
}

// Which game a page opens with.

import { Outbox } from "../game/outbox.js";
import { gamesWith } from "../storage.js";
import { gameLastShown } from "./tab_history.js";

/** @import { Position } from "../board/types.js" */
/** @import { Game, StoredLine } from "../game/types.js" */

/**
 * @typedef {object} Boot
 * @property {Game | null} [game] The server's choice.
 * @property {StoredLine} [line]
 * @property {{deal?: number, cells?: number, any_card?: boolean}} deal What the address asks for.
 * @property {Position & {deal: number, any_card: boolean, ticket?: string}} [next] With no game, the
 *   cards of the one to come.
 * @property {boolean} [offline] The page is the service worker's, and the server has had no say.
 */

/**
 * The game to resume, or null if one must be dealt.
 * @param {Boot} boot
 */
export async function gameToOpen({ game, line, deal, offline }) {
  const served = game && line ? Outbox.of({ game, line }) : null;
  const named = location.pathname.match(/^\/games\/(\w+)/)?.[1];
  if (named) return served ?? kept(named);
  const shown = gameLastShown();
  const again = shown && (kept(shown) ?? (offline ? null : await Outbox.fetched(shown)));
  if (again && again.view.game.ending !== "dropped") return again;
  // Online, the server knows of every game but those with moves still to send.
  const here = gamesWith(offline ? "game" : "move").map(kept);
  const open = [...here, served]
    .filter((each) => !!each)
    .filter(({ view }) => !view.game.final && fits(view.game, deal));
  /** @type {(outbox: Outbox) => number} */
  const started = ({ view }) => Number(view.game.started);
  return open.sort((a, b) => started(b) - started(a) || b.touchedAt - a.touchedAt).at(0) ?? null;
}

/** What the server would have read from the address of a numbered deal. */
export function dealInAddress() {
  const number = location.pathname.match(/^\/deal\/(?:ms)?(\d+)/i)?.[1];
  const query = new URLSearchParams(location.search);
  const anyCard = /^(1|true|on)$/i.test(query.get("any_card") ?? "");
  return number
    ? { deal: Number(number), cells: Number(query.get("cells") || 8), any_card: anyCard }
    : {};
}

/** @param {string} id */
function kept(id) {
  const outbox = Outbox.stored(id);
  return outbox?.base.gone || outbox?.base.offTable ? null : outbox;
}

/** @type {(game: Game, asked: Boot["deal"]) => boolean} */
const fits = (game, { deal, cells, any_card }) =>
  !deal || (game.deal === deal && game.cells.length === cells && game.any_card === any_card);

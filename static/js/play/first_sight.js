// Draws the cards while the table's scripts are still on their way. The build makes it one small
// script with all that it imports. A newcomer's page has that inside it, and other pages name it.
import { Scene } from "../board/scene.js";
import { find, findAll, readJson } from "../dom.js";
import { gamesWaiting, read } from "../storage.js";
import { gameLastShown, wasLeftPaused } from "./tab_history.js";

/** @import { Boot } from "./opening.js" */

/**
 * The page's cards, unless this browser knows of something that may make the table show others, or
 * show them otherwise.
 * @param {Boot} boot
 */
function certainCards({ game, next }) {
  const hasUnsavedSettings = Object.keys(read("settings")?.unsaved ?? {}).length > 0;
  if (gamesWaiting().length || hasUnsavedSettings) return null;
  if ((gameLastShown() ?? game?.id) !== game?.id) return null;
  if (!game) return next;
  const isOvertaken = read(`game:${game.id}`)?.game.version > game.version;
  // A feature's part of the table takes room from the cards, and may cover them.
  const hasPart = document.querySelector(`[data-part="${game.part ?? game.kind}"]`);
  return isOvertaken || hasPart || wasLeftPaused(game.id) ? null : game;
}

/** @param {Scene} scene The card that was tapped last stays lit, for the table to play. */
function noteTaps(scene) {
  /** @param {Event} event */
  const note = ({ target }) => {
    const card = /** @type {Element} */ (target).closest(".pile:not([data-suit]) > .card");
    scene.flag("held", card ? [card] : []);
  };
  scene.root.addEventListener("click", note);
  scene.root.addEventListener("show", () => scene.root.removeEventListener("click", note));
}

/** A browser is slow to set its first words, so the cards get one frame ahead of them. */
function holdBackWords() {
  const holders = findAll(".skip-link, .site-header, .control");
  const hold = (/** @type {boolean} */ on) => {
    for (const holder of holders) holder.classList.toggle("wordless", on);
  };
  hold(true);
  requestAnimationFrame(() => requestAnimationFrame(() => hold(false)));
}

const cards = certainCards(readJson("boot"));
if (cards) {
  holdBackWords();
  const board = find("#board");
  find("#table").classList.add("at-first-sight");
  board.classList.add("board", "playable");
  board.classList.toggle("kings-only", !cards.any_card);
  const scene = new Scene(board, true);
  scene.draw(cards, {});
  noteTaps(scene);
}

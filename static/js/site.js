// Every page runs this. The build puts all that it imports in the same file, so the two small
// modules below spare a page with no cards from loading the board's code to get them.
import "./clipboard.js";
import "./toast.js";
import { findAll } from "./dom.js";
import { cookie } from "./http.js";
import { sendBacklog } from "./offline/backlog.js";
import { submitFormsOnce } from "./submit_once.js";
import { keepDotsTrue } from "./waiting_dot.js";

const YEAR_S = 365 * 24 * 60 * 60;
const MESSAGE_MS = 8000;

/**
 * @param {string} name
 * @param {string} value
 */
function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_S}; samesite=lax`;
}

/** Days are the player's own, so the server needs their zone. */
function reportZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone) return;
  const known = cookie("tz") === zone;
  setCookie("tz", zone);
  const misdated = findAll("[data-zone]").some((element) => element.dataset.zone !== zone);
  // Only a cookie that is new and was kept can change the page, so this cannot loop.
  if (misdated && !known && cookie("tz") === zone) location.reload();
}

function closeMenuWhenFocusLeaves() {
  const menu = document.getElementById("site-nav");
  menu?.addEventListener("focusout", ({ relatedTarget }) => {
    const outside = relatedTarget instanceof Element && !relatedTarget.closest(".site-header");
    if (outside && menu.matches(":popover-open")) menu.hidePopover();
  });
}

/** @type {(event: Event, selector: string) => boolean} */
const isIn = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

/** On a page with a board, messages take the cards' room, so few wait to be read. */
function clearMessagesFromTheTable() {
  for (const messages of findAll(":is(.play, .study) .messages")) {
    const onFelt = !!messages.closest(".dock");
    // An announcement above the board stays until it is dismissed, or the cards would jump.
    const clear = () => (onFelt || !messages.querySelector(".announcement")) && messages.remove();
    if (!messages.querySelector(".warning, .announcement")) setTimeout(clear, MESSAGE_MS);
    // Not before the click, since an end screen then drops into their place, under the finger.
    addEventListener("click", (event) => isIn(event, ".announcement") || clear());
    if (onFelt) addEventListener("pointerdown", (event) => isIn(event, ".board") && clear());
  }
}

function letAnnouncementBeDismissed() {
  for (const button of findAll(".announcement button", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      setCookie("dismissed", button.value);
      button.closest(".announcement:not(:only-child), .messages")?.remove();
    });
  }
}

/** A table sends the waiting moves itself, once it knows which game it shows. */
async function sendWaitingMoves() {
  if (document.getElementById("table")) return;
  if ((await sendBacklog()) && document.querySelector("[data-shows-results]")) location.reload();
}

// Finding the zone is slow. The table shows no date, so there it waits until the page's scripts have
// all run, and asked for the game.
if (!document.getElementById("table")) reportZone();
else addEventListener("DOMContentLoaded", () => setTimeout(reportZone));
if ("popover" in document.body) closeMenuWhenFocusLeaves();
else import("./plain_menu.js");
clearMessagesFromTheTable();
letAnnouncementBeDismissed();
submitFormsOnce();
keepDotsTrue();
sendWaitingMoves();

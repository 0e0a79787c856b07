import { find, readJson } from "../dom.js";
import { preference } from "../preferences.js";
import { actionsFor } from "./actions.js";
import { Dealer } from "./dealer.js";
import { connectSettings } from "./settings.js";
import { Table } from "./table.js";

/** Keys that no pile is named after. @type {Record<string, string>} */
const SHORTCUTS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  i: "hint",
  w: "finish",
  n: "new",
  m: "menu",
  s: "settings",
  "?": "help",
};

const table = new Table();
const dealer = new Dealer(table);
const actions = actionsFor(table, dealer);

/** @param {Element | null} control */
function act(control) {
  if (control instanceof HTMLElement && control.ariaDisabled !== "true") {
    actions[control.dataset.action ?? ""]?.();
  }
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  if (key === "escape") return table.board.letGo();
  const chord = event.ctrlKey || event.metaKey;
  if (chord ? !["z", "y"].includes(key) : !preference("shortcuts")) return;
  const action = key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key];
  if (event.repeat && action !== "undo" && action !== "redo") return;
  if (action) act(document.querySelector(`[data-action=${action}]`));
  else if (/^[1-8a-hk]$/.test(key)) table.board.type(key);
  else return;
  event.preventDefault();
}

/** Upright, the game's name and counts sit in the corner that the foundations leave free. */
function followLayout(/** @type {Event} */ event) {
  const { corner } = /** @type {CustomEvent} */ (event).detail;
  for (const [name, length] of Object.entries(corner)) {
    find("#table").style.setProperty(`--corner-${name}`, `${length}px`);
  }
}

/** A notice that stays, unlike a toast, must hide no card. */
function keepNoticesClear() {
  const notices = [find("#notice"), find("#ending")];
  const observer = new ResizeObserver(() => {
    const inPlay = notices.filter((notice) => !notice.classList.contains("final"));
    const tallest = Math.max(...inPlay.map((notice) => notice.offsetHeight));
    table.board.reserve(tallest && tallest + 12);
  });
  for (const notice of notices) observer.observe(notice);
}

document.addEventListener("click", ({ target, defaultPrevented }) => {
  if (target instanceof Element && !defaultPrevented) act(target.closest("[data-action]"));
});
document.addEventListener("keydown", pressKey);
table.element.addEventListener("layout", followLayout);
keepNoticesClear();
connectSettings(table);

const boot = readJson("boot");
if (boot.game) table.open(boot.game, false);
else dealer.dealFirst(boot.deal);

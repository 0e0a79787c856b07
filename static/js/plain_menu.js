// Opens and closes the site's menu in a browser that has no popovers.
import { find } from "./dom.js";

const button = find(".menu-button");

/** @param {boolean} open */
const show = (open) => button.setAttribute("aria-expanded", String(open));

/** @param {Event} event */
function closeFromOutside({ target }) {
  if (target instanceof Element && !target.closest(".site-nav, .menu-button")) show(false);
}

show(false);
button.addEventListener("click", () => show(button.getAttribute("aria-expanded") !== "true"));
addEventListener("pointerdown", closeFromOutside);
addEventListener("focusin", closeFromOutside);
addEventListener("keydown", ({ key }) => key === "Escape" && show(false));

import { copy } from "../clipboard.js";
import { gettext } from "../i18n.js";

export function offerSharing() {
  // The button is replaced whenever the player's rank changes.
  document.addEventListener("click", ({ target }) => {
    const text = target instanceof Element && target.closest("#share")?.getAttribute("data-share");
    if (text) share(text);
  });
}

/** @param {string} text */
async function share(text) {
  if (!(await sharedBySheet(text))) await copy(text, gettext("Result copied."));
}

/**
 * Only on a touch screen: at a desk, people expect to paste.
 * @param {string} text
 */
async function sharedBySheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError"; // the player said no
  }
}

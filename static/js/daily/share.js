import { gettext } from "../i18n.js";
import { share } from "../share.js";

export function offerSharing() {
  // The button is replaced whenever the player's rank changes.
  document.addEventListener("click", ({ target }) => {
    const text = target instanceof Element && target.closest("#share")?.getAttribute("data-share");
    if (text) share(text, gettext("Result copied."));
  });
}

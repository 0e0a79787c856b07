import { gettext } from "../i18n.js";
import { shareLink } from "./dialog.js";
import { shareText } from "./text.js";

// Heard at the document, since a live page replaces its buttons.
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-share-url], [data-share]");
  if (!(button instanceof HTMLElement)) return;
  const { share: result, shareUrl: url = "", shareTitle: title = "" } = button.dataset;
  if (result) shareText(result, gettext("Result copied."));
  else shareLink({ url, title, text: button.dataset.shareText });
});

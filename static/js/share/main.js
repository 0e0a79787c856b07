import { shareLink } from "./dialog.js";

// Heard at the document, since a live page replaces its buttons.
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-share-url]");
  if (!(button instanceof HTMLElement)) return;
  const { shareUrl: url = "", shareTitle: title = "", shareText, shareResult } = button.dataset;
  shareLink({ url, title, text: shareText, result: shareResult });
});

import { shareLink } from "./dialog.js";

// Heard at the document, since a live page replaces its buttons.
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-share-url]");
  if (!(button instanceof HTMLElement)) return;
  const { shareUrl = "", shareTitle = "", shareText } = button.dataset;
  shareLink({ url: shareUrl, title: shareTitle, text: shareText });
});

import { written } from "../clipboard.js";
import { showDialog } from "../dialog.js";
import { create, icon } from "../dom.js";
import { gettext } from "../i18n.js";

/**
 * Offers a link to this site by QR code, clipboard and, where there is one, the share sheet.
 * @param {{url: string, title: string, text?: string}} link `text` is a sentence to go with it.
 */
export function shareLink({ url, title, text }) {
  const { href, pathname, search } = new URL(url, location.href);
  const status = create("p", { class: "muted small", role: "status" });
  showDialog(
    "share-link",
    title,
    create(
      "div",
      { class: "share-link" },
      text ? create("p", {}, text) : "",
      qrCode(pathname + search),
      field(href),
      status,
    ),
    create("div", { class: "actions" }, ...buttons(href, text, status)),
  );
}

/** @param {string} path */
function qrCode(path) {
  const src = `/qr.svg?${new URLSearchParams({ path })}`;
  return create("img", { class: "qr-code", src, alt: gettext("QR code of the link") });
}

/** @param {string} url */
function field(url) {
  const label = gettext("Link");
  const input = create("input", { type: "text", readonly: "", value: url, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  return input;
}

/**
 * @param {string} url
 * @param {string | undefined} text
 * @param {HTMLElement} status
 */
function buttons(url, text, status) {
  const copy = button("copy", gettext("Copy link"), async () => {
    status.textContent = (await written(url))
      ? gettext("Link copied.")
      : gettext("The browser would not allow copying.");
  });
  // The sheet rejects when it is dismissed, and the dialog still offers the other ways.
  const sheet = () => navigator.share({ url, text }).catch(() => {});
  const all = "share" in navigator ? [copy, button("share", gettext("Share"), sheet)] : [copy];
  Object.assign(all[all.length - 1], { className: "button primary", autofocus: true });
  return all;
}

/**
 * @param {string} symbol
 * @param {string} label
 * @param {() => void} action
 */
function button(symbol, label, action) {
  const element = create("button", { type: "button", class: "button" }, icon(symbol), label);
  element.addEventListener("click", action);
  return element;
}

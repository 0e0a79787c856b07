import { written } from "../clipboard.js";
import { showDialog } from "../dialog.js";
import { create, icon } from "../dom.js";
import { gettext } from "../i18n.js";

/**
 * Offers a link to this site by QR code, clipboard and, where there is one, the share sheet.
 * @param {{url: string, title: string, text?: string, result?: string}} link `text` is a sentence
 *   to go with it. A `result` is the point of the message, so it is copied too.
 */
export function shareLink({ url, title, result, text = result }) {
  const { href, pathname, search } = new URL(url, location.href);
  const status = create("p", { class: "muted small", role: "status" });
  const buttons = [copyButton(href, result, status)];
  if ("share" in navigator) buttons.push(sheetButton({ url: href, text }));
  Object.assign(buttons[buttons.length - 1], { className: "button primary", autofocus: true });
  showDialog(
    "share-link",
    title,
    create(
      "div",
      { class: "share-link" },
      text ? create("div", {}, ...linesOf(text)) : "",
      qrCode(pathname + search),
      field(href),
      status,
    ),
    create("div", { class: "actions" }, ...buttons),
  );
}

/** @param {string} text */
const linesOf = (text) => text.split("\n").map((line) => create("p", {}, line));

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
 * @param {string | undefined} result
 * @param {HTMLElement} status
 */
function copyButton(url, result, status) {
  const [label, text, done] = result
    ? [gettext("Copy result"), `${result}\n${url}`, gettext("Result copied.")]
    : [gettext("Copy link"), url, gettext("Link copied.")];
  return button("copy", label, async () => {
    status.textContent = (await written(text))
      ? done
      : gettext("The browser would not allow copying.");
  });
}

/** @param {ShareData} data */
function sheetButton(data) {
  // The sheet rejects when it is dismissed, and the dialog still offers the other ways.
  return button("share", gettext("Share"), () => navigator.share(data).catch(() => {}));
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

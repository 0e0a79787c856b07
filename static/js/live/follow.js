import { Socket } from "../socket.js";

const POLL_MS = 30_000;

/**
 * Calls back whenever the socket's topic may have changed, while the page is in view.
 * @param {string} path
 * @param {() => void} onChange
 */
export function follow(path, onChange) {
  const onMessage = (/** @type {{type: string}} */ { type }) => type === "changed" && look();
  const socket = new Socket(path, { onMessage });
  let heardAt = Date.now();

  function look() {
    heardAt = Date.now();
    onChange();
  }

  // An open socket can still miss a nudge, but seldom does, so it is checked on far less often.
  setInterval(() => {
    const patience = socket.isOpen ? 10 * POLL_MS : 0;
    if (!document.hidden && Date.now() - heardAt >= patience) look();
  }, POLL_MS);

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return socket.close();
    look();
    socket.open();
  });
  if (!document.hidden) socket.open();
}

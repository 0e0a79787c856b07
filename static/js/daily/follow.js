const POLL_MS = 30_000;
const FIRST_RETRY_MS = 1000;

/**
 * Calls back whenever the leaderboard may have changed, while the page is in view.
 * @param {string} path
 * @param {() => void} onChange
 */
export function follow(path, onChange) {
  /** @type {WebSocket | null} */
  let socket = null;
  let retryMs = FIRST_RETRY_MS;
  let heardAt = Date.now();

  function look() {
    heardAt = Date.now();
    onChange();
  }

  function connect() {
    if (socket || document.hidden) return;
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onmessage = ({ data }) => {
      retryMs = FIRST_RETRY_MS;
      if (JSON.parse(data).type === "changed") look();
    };
    socket.onclose = () => {
      socket = null;
      setTimeout(connect, retryMs * (0.5 + Math.random()));
      retryMs = Math.min(retryMs * 2, POLL_MS);
    };
  }

  // An open socket can still miss a nudge, but seldom does, so it is checked on far less often.
  setInterval(() => {
    const patience = socket?.readyState === WebSocket.OPEN ? 10 * POLL_MS : 0;
    if (!document.hidden && Date.now() - heardAt >= patience) look();
  }, POLL_MS);

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return socket?.close();
    look();
    connect();
  });
  connect();
}

// On every page: follow a login or logout. Away from a table, send what was played offline too.
import { gamesWaiting } from "../storage.js";

if (gamesWaiting().length && !document.getElementById("table")) {
  import("./backlog.js").then(async ({ sendBacklog }) => {
    if ((await sendBacklog()) && document.querySelector("[data-shows-results]")) location.reload();
  }, console.warn);
}

// On every page but the table: follow a login or logout, and send what was played offline.
import { gamesWith } from "./storage.js";

const SHOWS_RESULTS = /^\/(history|stats|daily|ladder)\b/;

const waiting = gamesWith("move").length + gamesWith("outbox").length;
if (waiting && !document.getElementById("table")) {
  import("./backlog.js").then(async ({ sendBacklog }) => {
    if ((await sendBacklog()) && SHOWS_RESULTS.test(location.pathname)) location.reload();
  }, console.warn);
}

// Nothing is stored when a tournament starts or ends, so no nudge comes. The page looks by itself.
import { onRedraw, redraw } from "../live/redraw.js";

const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000; // a timer overflows after 24 days

let timer = 0;

/** @param {Document} page */
function waitForTheNextChange(page) {
  clearTimeout(timer);
  const tournament = page.getElementById("tournament");
  if (!tournament) return location.reload(); // it was cancelled
  const wait = Number(tournament.dataset.changesIn);
  // The spread keeps every entrant's page from asking at the same instant.
  const spread = 1000 * Math.random();
  if (wait) timer = window.setTimeout(redraw, Math.min(wait, LONGEST_WAIT_MS) + spread);
}

onRedraw(waitForTheNextChange);
waitForTheNextChange(document);

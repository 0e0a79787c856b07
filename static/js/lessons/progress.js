// Which lessons are done: one bit of a preference for each place in the course.
import { findAll } from "../dom.js";
import { featurePreference } from "../preferences.js";

const done = featurePreference("lessons", 0);

/** @param {number} place */
export const isDone = (place) => !!(done.get() & (1 << place));

/** @param {number} place */
export const noteDone = (place) => done.set(done.get() | (1 << place));

/** @param {number} current */
export function showProgress(current) {
  for (const [place, link] of findAll(".course a").entries()) {
    link.classList.toggle("done", isDone(place));
    link.querySelector(".tick")?.toggleAttribute("hidden", !isDone(place));
    link.setAttribute("aria-current", place === current ? "step" : "false");
  }
}

import { findAll } from "../dom.js";
import { toast } from "../toast.js";
import { Refused } from "./asking.js";

/**
 * Makes each `data-action` button do its action, and tells the player of a refusal.
 * @param {Record<string, () => unknown>} actions
 */
export function wireButtons(actions) {
  for (const button of findAll("[data-action]")) {
    button.addEventListener("click", async () => {
      try {
        await actions[button.dataset.action ?? ""]();
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        toast(error.message);
      }
    });
  }
}

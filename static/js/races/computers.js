import { find, findAll } from "../dom.js";
import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { toast } from "../toast.js";

/** @import { Race } from "./types.js" */

/** A host's choice of computers: a box for each level. */
export class ComputerChoice {
  #boxes = findAll("#computers input", HTMLInputElement);
  #sending = Promise.resolve();
  #unanswered = 0;

  /** @param {Race} race */
  constructor(race) {
    this.race = race;
    find("#computers").addEventListener("change", () => {
      this.#unanswered++;
      // One at a time, so that the last tap is the last to arrive.
      this.#sending = this.#sending.then(() => this.#send());
    });
  }

  /** @param {Race} race */
  show(race) {
    this.race = race;
    if (this.#unanswered) return;
    const levels = race.players.map((racer) => racer.computer);
    for (const box of this.#boxes) box.checked = levels.includes(Number(box.value));
  }

  async #send() {
    const computers = this.#boxes.filter((box) => box.checked).map((box) => Number(box.value));
    const address = `/api/races/${this.race.id}/computers`;
    const reply = await postJson(address, { computers }).catch(() => null);
    this.#unanswered--;
    if (reply?.status === 200) return this.show(reply.body);
    toast(reply?.body?.error?.message ?? gettext("No connection. Try again shortly."));
    this.show(this.race);
  }
}

import { sleep } from "../clock.js";
import { notADealNumber, readDealNumber } from "../deal_number.js";
import { find, findAll } from "../dom.js";
import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { preference, setPreference } from "../preferences.js";
import { toast } from "../toast.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { showFacts } from "./facts.js";
import { bodyOf, isAnswer } from "./link.js";

/** @import { Table } from "./table.js" */
/** @import { Game, Reply } from "./types.js" */

/**
 * The address that deals this game's cards under its rules.
 * @param {Game} game
 */
export function dealPath({ deal, cells, any_card }) {
  const rules = [cells.length < 8 && `cells=${cells.length}`, any_card && "any_card=1"];
  const query = rules.filter(Boolean).join("&");
  return `/deal/${deal}${query && "?"}${query}`;
}

function savedOptions() {
  const difficulty = preference("difficulty");
  const rules = { cells: preference("cells"), any_card: preference("any_card") };
  return difficulty === "any" ? rules : { ...rules, difficulty };
}

/**
 * @param {object} options
 * @returns {Promise<Reply | null>}
 */
function requestDeal(options) {
  const body = { autoplay: preference("autoplay"), ...options };
  return bodyOf(postJson("/api/games", body, { signal: AbortSignal.timeout(30_000) }));
}

/** Starts games: the page's first, and those from the new-game dialog. */
export class Dealer {
  #form = find("#new-game form.form", HTMLFormElement);
  #dealing = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#form.addEventListener("input", () => this.#showChoice());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** @param {object} options What the page's address asks for. */
  async dealFirst(options) {
    const wanted = location.pathname === "/" ? { ...savedOptions(), ...options } : options;
    for (let wait = 500; !this.table.session; wait = Math.min(wait * 2, 8000)) {
      const reply = await requestDeal(wanted);
      if (this.table.session) return;
      if (reply?.game) return this.table.open(reply.game, true);
      const refused = isAnswer(reply) && reply?.error?.code !== "busy";
      showFacts({ undealt: reply?.error?.message, reconnecting: !refused && !reply });
      if (refused) return;
      await sleep(wait);
    }
  }

  openDialog() {
    const { elements } = this.#form;
    const game = this.table.session?.game;
    this.#form.reset();
    for (const name of /** @type {const} */ (["difficulty", "cells"])) {
      /** @type {RadioNodeList} */ (elements.namedItem(name)).value = String(preference(name));
    }
    find("[name=any_card]", HTMLInputElement).checked = preference("any_card");
    const begun = game?.started || this.table.session?.queue.some((intent) => intent.card);
    const resigns = game?.status === "playing" && begun && !game.ranked;
    showFacts({ resigns, spares: !resigns, dealError: "" });
    this.#showChoice();
    openDialog("new-game");
  }

  /** Another random game like the last, with no questions. */
  async dealAgain() {
    toast(await this.#deal(savedOptions()));
  }

  #showChoice() {
    const numbered = !!find("[name=deal]", HTMLInputElement).value.trim();
    find("#difficulty", HTMLFieldSetElement).disabled = numbered;
  }

  async #submit() {
    const fields = new FormData(this.#form);
    const typed = String(fields.get("deal")).trim();
    const deal = readDealNumber(typed);
    if (typed && !deal) {
      showFacts({ dealError: notADealNumber() });
      return find("[name=deal]").focus();
    }
    const rules = { cells: Number(fields.get("cells")), any_card: fields.has("any_card") };
    setPreference("cells", rules.cells);
    setPreference("any_card", rules.any_card);
    if (!typed) setPreference("difficulty", String(fields.get("difficulty") ?? "any"));
    showFacts({ dealError: await this.#deal(typed ? { ...rules, deal } : savedOptions()) });
  }

  /**
   * Replaces the game on screen, or resolves to the reason why not.
   * @param {object} options
   */
  async #deal(options) {
    if (this.#dealing) return "";
    this.#setDealing(true);
    const { session } = this.table;
    // A move still on its way may be the one that wins the game.
    await Promise.race([session?.settled, sleep(5000)]);
    const replaces =
      session && !session.closed && !session.game.final ? session.game.id : undefined;
    const reply = session?.busy ? null : await requestDeal({ ...options, replaces });
    this.#setDealing(false);
    if (!reply?.game) return reply?.error?.message ?? gettext("No connection. Try again shortly.");
    closeDialogs();
    history.replaceState(null, "", "deal" in options ? dealPath(reply.game) : "/");
    this.table.open(reply.game, true);
    return "";
  }

  /** @param {boolean} dealing */
  #setDealing(dealing) {
    this.#dealing = dealing;
    for (const button of findAll("#new-game .primary, [data-action=again]")) {
      button.classList.toggle("thinking", dealing);
    }
  }
}

import { sleep } from "../clock.js";
import { notADealNumber, readDealNumber } from "../deal_number.js";
import { find, findAll } from "../dom.js";
import { isAnswer } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { gettext } from "../i18n.js";
import { preference, setPreference } from "../preferences.js";
import { keys, read } from "../storage.js";
import { toast } from "../toast.js";
import { dealAny, dealPath, fitsOptions, whyNoDeal } from "./deals.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { showFacts } from "./facts.js";
import { restock, savedOptions } from "./spare_deals.js";

/** @import { Options } from "./deals.js" */
/** @import { Boot } from "./opening.js" */
/** @import { Table } from "./table.js" */

/** A newcomer's first game is easy. Their saved options stay as they are. */
function firstOptions() {
  const hasBeenDealt = keys("game:").some((key) => !read(key)?.offTable);
  const isNew = !preference("seen_rules") && !hasBeenDealt && preference("cells") === 8;
  return { ...(isNew && { difficulty: "easy" }), ...savedOptions() };
}

/** Starts games: the page's first, and those from the new-game dialog. */
export class Dealer {
  #form = find("#new-game form.form", HTMLFormElement);
  /** Calls off the deal that the player is waiting for. @type {AbortController | null} */
  #waiting = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#form.addEventListener("input", () => this.#showChoice());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    find("#new-game").addEventListener("close", () => this.#waiting?.abort());
  }

  /**
   * @param {Options} options What the page's address asks for.
   * @param {Boot["next"]} next Its cards may lie on the table already.
   */
  async dealFirst(options, next) {
    const wanted = location.pathname === "/" ? firstOptions() : options;
    const overtaken = this.table.nextOpening;
    for (let wait = 500; !overtaken.aborted; wait = Math.min(wait * 2, 8000)) {
      const shown = this.table.isAtFirstSight ? next : undefined;
      const dealt = await dealAny({ ...wanted, ticket: shown?.ticket }, overtaken);
      if (overtaken.aborted) return;
      if (dealt instanceof Outbox)
        return this.table.open(dealt, dealt.base.game.deal !== shown?.deal);
      this.table.withdrawFirstSight();
      const refused = isAnswer(dealt) && dealt?.error?.code !== "busy";
      showFacts({ undealt: dealt?.error?.message ?? whyNoDeal(options), reconnecting: !dealt });
      if (refused) return;
      await sleep(wait);
    }
  }

  openDialog() {
    const { elements } = this.#form;
    const game = this.table.session?.game;
    this.#waiting?.abort();
    this.#form.reset();
    for (const name of /** @type {const} */ (["difficulty", "cells"])) {
      /** @type {RadioNodeList} */ (elements.namedItem(name)).value = String(preference(name));
    }
    find("[name=any_card]", HTMLInputElement).checked = preference("any_card");
    const resigns = game?.started && game.replaceable;
    showFacts({
      resigns,
      resignsInPlay: game?.status === "playing",
      resignsStuck: game?.status === "lost",
      spares: !resigns,
      dealError: "",
    });
    this.#showChoice();
    openDialog("new-game");
  }

  /** Another random game like the last, with no questions. */
  async dealAgain() {
    const refusal = await this.#deal(savedOptions());
    if (refusal) toast(refusal);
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
   * @param {Options} options
   */
  async #deal(options) {
    if (this.#waiting) return "";
    const waiting = this.#beginWaiting();
    const session = this.table.session?.closed ? null : this.table.session;
    const dealt = await dealAny(options, waiting.signal, session?.reachable);
    if (waiting.signal.aborted) return "";
    waiting.abort();
    if (!(dealt instanceof Outbox)) return dealt?.error?.message ?? whyNoDeal(options);
    const { game, spare } = dealt.base;
    // Only now, so that the old game stands if the wait is called off. It queues behind any move
    // that is still on its way.
    if (session?.game.replaceable) session.request({ do: "resign" });
    closeDialogs();
    this.table.open(dealt, true, options.deal ? dealPath(game) : "/");
    if (spare && !fitsOptions(game, options)) {
      toast(gettext("The server did not answer, so this deal keeps your earlier options."));
    }
    restock();
    return "";
  }

  /** The wait ends with an answer, with the dialog's closing, or with another game's opening. */
  #beginWaiting() {
    const waiting = new AbortController();
    /** @param {AbortController | null} now */
    const show = (now) => {
      this.#waiting = now;
      for (const button of findAll("#new-game .primary, [data-action=again]")) {
        button.classList.toggle("thinking", !!now);
      }
    };
    show(waiting);
    waiting.signal.addEventListener("abort", () => show(null));
    this.table.nextOpening.addEventListener("abort", () => waiting.abort());
    return waiting;
  }
}

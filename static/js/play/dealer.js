import { sleep } from "../clock.js";
import { notADealNumber, readDealNumber } from "../deal_number.js";
import { find, findAll } from "../dom.js";
import { isAnswer } from "../game/link.js";
import { Outbox } from "../game/outbox.js";
import { gettext } from "../i18n.js";
import { preference, setPreference } from "../preferences.js";
import { keys, read } from "../storage.js";
import { toast } from "../toast.js";
import { dealAny, fitsOptions, whyNoDeal } from "./deals.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { showFacts } from "./facts.js";
import { nextSpare, restock, savedOptions } from "./spare_deals.js";

/** @import { Options } from "./deals.js" */
/** @import { Table } from "./table.js" */
/** @import { Game } from "../game/types.js" */

/** How long New game waits for the last moves to be stored, before it deals from the hand. */
const SETTLING_MS = 2500;

/**
 * The address that deals this game's cards under its rules.
 * @param {Game} game
 */
export function dealPath({ deal, cells, any_card }) {
  const rules = [cells.length < 8 && `cells=${cells.length}`, any_card && "any_card=1"];
  const query = rules.filter(Boolean).join("&");
  return `/deal/${deal}${query && "?"}${query}`;
}

/** A newcomer's first game is easy. Their saved options stay as they are. */
function firstOptions() {
  const hasBeenDealt = keys("game:").some((key) => !read(key)?.offTable);
  const isNew = !preference("seen_rules") && !hasBeenDealt && preference("cells") === 8;
  return { ...(isNew && { difficulty: "easy" }), ...savedOptions() };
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

  /** @param {Options} options What the page's address asks for. */
  async dealFirst(options) {
    const wanted = location.pathname === "/" ? firstOptions() : options;
    for (let wait = 500; !this.table.session; wait = Math.min(wait * 2, 8000)) {
      const dealt = await dealAny(wanted, {});
      if (this.table.session) return;
      if (dealt instanceof Outbox) return this.table.open(dealt, true);
      const refused = isAnswer(dealt) && dealt?.error?.code !== "busy";
      showFacts({ undealt: dealt?.error?.message ?? whyNoDeal(options), reconnecting: !dealt });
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
    const resigns = game?.status === "playing" && game.started && game.replaceable;
    showFacts({ resigns, spares: !resigns, dealError: "" });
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
    if (this.#dealing) return "";
    this.#setDealing(true);
    const session = this.table.session?.closed ? null : this.table.session;
    // A move still on its way may be the one that wins the game.
    if (session?.reachable) await Promise.race([session.settled, sleep(SETTLING_MS)]);
    const replaces = session?.game.replaceable ? session.game.id : undefined;
    const isAway =
      session?.outbox.waiting || (session?.reachable === false && !options.deal && nextSpare());
    const dealt = await dealAny(options, isAway ? null : { replaces });
    this.#setDealing(false);
    if (!(dealt instanceof Outbox)) return dealt?.error?.message ?? whyNoDeal(options);
    const { game, spare } = dealt.base;
    if (spare && replaces) session?.request({ do: "resign" });
    closeDialogs();
    this.table.open(dealt, true, options.deal ? dealPath(game) : "/");
    if (spare && !options.deal && !fitsOptions(game)) {
      toast(gettext("You are offline, so this deal keeps your earlier options."));
    }
    restock();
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

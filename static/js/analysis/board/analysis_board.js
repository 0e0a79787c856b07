import { drawArrow } from "../../board/arrow.js";
import { applyMove } from "../../board/position.js";
import { explainMove } from "../../board/purpose.js";
import { sleep } from "../../clock.js";
import { create, find } from "../../dom.js";
import { Line } from "../../game/line.js";
import { stepWords } from "../../game/phrases.js";
import { Playable } from "../../game/playable.js";
import { Replay } from "../../game/replay.js";
import { homeward } from "../../game/rules.js";
import { gettext, interpolate } from "../../i18n.js";
import { Refused } from "../asking.js";
import { CostList } from "./cost_list.js";
import { costBetween, describeCost } from "./costs.js";
import { Findings, isSettled } from "./findings.js";
import { Variation } from "./variation.js";
import { VerdictLine } from "./verdict_line.js";

/** @import { Position } from "../../board/types.js" */
/** @import { Finding } from "./types.js" */

/** Someone who holds an arrow key down is not asking about each position that passes. */
const SKIMMING_MS = 150;

/**
 * Cards that can be moved freely, with the solver's word on each position. It needs the templates
 * analysis/board.html and analysis/board_panel.html.
 */
export class AnalysisBoard {
  element = find("#analysis");
  findings = new Findings(false);
  #playable = new Playable(create("div"), {
    onMove: (move) => {
      this.#playable.tell(move);
      this.play(move);
    },
    shortcuts: {
      u: () => this.#ifOpen(() => this.replay.walk("previous")),
      r: () => this.#ifOpen(() => this.replay.walk("next")),
      i: () => this.#ifOpen(() => this.#toggleCosts()),
    },
  });
  replay = new Replay(find(".replay", HTMLElement, this.element), this.#playable);
  variation = new Variation(this.replay);
  verdict = new VerdictLine(this.element);
  #costs = new CostList(this.replay.board, (move) => this.play(move));
  #buttons = {
    costs: find("#show-costs"),
    rejoin: find("#rejoin"),
    win: find("#watch-win"),
    longer: find("#search-longer"),
    again: find("#ask-again"),
  };
  /** Whether to ask the solver. Cards may be on show before anyone wants the answer. */
  #asking = false;
  #open = false;
  #search = new AbortController();
  #lastAsked = 0;

  constructor() {
    const { costs, rejoin, win, longer, again } = this.#buttons;
    const controls = find(".replay-controls", HTMLElement, this.element);
    controls.prepend(rejoin);
    controls.append(costs);
    costs.addEventListener("click", () => this.#toggleCosts());
    rejoin.addEventListener("click", () => this.#fromPanel(() => this.variation.rejoin()));
    win.addEventListener("click", () => this.#fromPanel(() => this.#watchWin()));
    longer.addEventListener("click", () => this.#fromPanel(() => this.#searchLonger()));
    again.addEventListener("click", () => this.#fromPanel(() => this.replay.refresh()));
    this.replay.addEventListener("show", () => this.#follow());
  }

  get isAsking() {
    return this.#asking;
  }

  /**
   * @param {{start: Position, line: string[], any_card: boolean}} game `line` is the main line.
   * @param {{index?: number, asking?: boolean, known?: Finding}} how `known` is for the start.
   */
  open({ start, line, any_card }, { index = 0, asking = true, known } = {}) {
    if (any_card !== this.findings.anyCard) this.findings = new Findings(any_card);
    this.#playable.anyCard = any_card;
    if (known) this.findings.learn(start, known);
    [this.#open, this.#asking] = [true, asking];
    this.verdict.nameRules({ cells: start.cells.length, any_card });
    this.variation.load(new Line(start, line), index);
  }

  close() {
    this.#open = this.#asking = false;
    this.#search.abort();
    this.replay.pause();
    this.replay.board.offer(null);
    this.verdict.say("");
  }

  /** @param {string} move */
  play(move) {
    this.#asking = true;
    this.#lastAsked = 0;
    this.variation.play([move, ...homeward(applyMove(this.replay.position, move))]);
  }

  get #showsCosts() {
    return this.#buttons.costs.getAttribute("aria-pressed") === "true";
  }

  /** @param {() => void} act */
  #ifOpen(act) {
    if (this.#open) act();
  }

  /** @param {() => void} act Its button may go, and on a phone the board may be out of sight. */
  #fromPanel(act) {
    act();
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  #toggleCosts() {
    this.#buttons.costs.setAttribute("aria-pressed", String(!this.#showsCosts));
    this.#asking = true;
    this.replay.refresh();
  }

  #watchWin() {
    const win = this.findings.of(this.replay.position)?.solution;
    if (!this.#asking || !win?.length) return;
    this.variation.branch(win);
    this.replay.play();
  }

  #searchLonger() {
    this.#buttons.longer.hidden = true;
    this.verdict.say(gettext("Searching for longer…"));
    this.#run((signal) => this.findings.searchLonger(this.replay.position, signal));
  }

  #follow() {
    if (this.variation.isUndone) return this.variation.rejoin();
    const { position, movesPlayed: line } = this.replay;
    const { start } = this.replay.line;
    const finding = this.#asking ? this.findings.of(position) : undefined;
    this.#search.abort();
    this.#present(finding);
    const lacksCosts = this.#showsCosts && !finding?.costs && finding?.verdict !== "unwinnable";
    if (!this.#asking || (finding && !lacksCosts)) return;
    const skimming = performance.now() - this.#lastAsked < SKIMMING_MS;
    this.#lastAsked = performance.now();
    this.#run(async (signal) => {
      if (skimming) await sleep(SKIMMING_MS);
      await this.findings.search({ start, line, position }, this.#showsCosts, signal);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} search It replaces any earlier one. */
  async #run(search) {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    try {
      await search(signal);
      if (!signal.aborted) this.replay.refresh();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.verdict.say(error.message);
      this.#buttons.again.hidden = error.code === "declined";
    }
  }

  /** @param {Finding} [finding] */
  #present(finding) {
    const { position, board, note } = this.replay;
    const { rejoin, win, longer, again } = this.#buttons;
    if (finding) this.verdict.give(finding, position);
    else if (this.#asking) this.verdict.wait();
    else this.verdict.say("");
    rejoin.hidden = !this.variation.departs;
    win.setAttribute("aria-disabled", String(!finding?.solution.length));
    longer.hidden = !finding || isSettled(finding);
    again.hidden = true;
    const costed = this.#asking && this.#showsCosts && finding?.verdict !== "unwinnable";
    this.#costs.show(position, costed ? (finding?.costs ?? []) : null);
    const best = costed && finding?.costs && finding.solution[0];
    if (best) {
      drawArrow(board, best);
      const words = finding.shortest ? gettext("Best: %(move)s") : gettext("Best found: %(move)s");
      const move = explainMove(position, best, finding.reason);
      note.append(create("b", { class: "better" }, interpolate(words, { move })));
    } else note.append(...this.#lastMove(finding));
  }

  /** @param {Finding} [finding] */
  #lastMove(finding) {
    const step = this.replay.line.steps[this.replay.index - 1];
    if (!step) return [gettext("Move any card to see what it does.")];
    const before = step.number ? this.findings.of(step.before) : undefined;
    const cost = before && finding && costBetween(before, finding);
    const last = interpolate(gettext("Last: %(move)s"), { move: stepWords(step) });
    if (!cost) return [last];
    const { words, tone } = describeCost(cost);
    return [last, " · ", create("b", { class: `cost-${tone}` }, words)];
  }
}

import { positionText } from "../board/text.js";
import { copy } from "../clipboard.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { setPreference } from "../preferences.js";
import { toast } from "../toast.js";
import { dealPath } from "./deals.js";
import { closeDialogs, confirmed, openDialog } from "./dialogs.js";
import { explainLimit, explainMoves, explainPar } from "./explanations.js";
import { showFacts } from "./facts.js";
import { helpWarning } from "./kinds.js";
import { openSettings } from "./settings.js";

/** @import { Dealer } from "./dealer.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Action } from "../game/types.js" */

/**
 * What each `data-action` button, and each shortcut, does.
 * @param {Table} table
 * @param {Dealer} dealer
 * @returns {Record<string, () => unknown>}
 */
export function actionsFor(table, dealer) {
  const light = find("[data-action=light]", HTMLInputElement);

  /** @type {(what: string, said: string) => void} */
  const step = (what, said) => {
    table.request({ do: what });
    table.board.announce(said);
  };

  /** @param {Action} action */
  async function assist(action) {
    // With no network, the answer will only be that it needs one.
    const game = table.session?.reachable ? table.session.game : null;
    if (game && helpWarning(game) && !(await confirmed("unrank"))) return;
    table.request(action);
  }

  async function resignAndReview() {
    const { session } = table;
    table.request({ do: "resign" });
    if (!session?.reachable) return toast(gettext("A review needs the network."));
    await session.settled;
    // The wait may be long, and the player may have dealt again by its end.
    if (session.game.final && !session.closed) location.assign(`/games/${session.game.id}`);
  }

  function togglePause() {
    closeDialogs();
    table.board.letGo();
    table.session?.setPaused(!table.session.paused);
  }

  async function switchLight() {
    showFacts({ menuRefusal: "" });
    if (light.checked) await assist({ do: "light", on: true });
    else table.request({ do: "light", on: false });
    table.onChange(); // which puts the switch back, unless the game has taken the request
  }

  /** @param {(session: Session) => string} words */
  const explain = (words) => () => table.session && toast(words(table.session));

  return {
    pause: togglePause,
    resume: () => table.session?.setPaused(false),
    time() {
      const { session } = table;
      if (session?.canPause) togglePause();
      else if (session?.game.status === "playing" && session.stopwatch.neverStops) {
        toast(gettext("This clock never stops."));
      }
    },
    explainMoves: explain(explainMoves),
    explainPar: explain(({ game }) => explainPar(game)),
    explainLimit: explain(({ game, outlook }) => explainLimit(outlook.position, game.any_card)),
    keepLine: async () => (await import("./strays.js")).keepLine(table),
    dropLine: async () => (await import("./strays.js")).dropLine(table),
    undo: () => step("undo", gettext("Move taken back.")),
    redo: () => step("redo", gettext("Move replayed.")),
    finish: () => !find(".finish").hidden && table.request({ do: "finish" }),
    hint: () => assist({ do: "hint" }),
    rewind: () => assist({ do: "rewind" }),
    light: switchLight,
    restart() {
      closeDialogs();
      table.request({ do: "restart" });
      toast(gettext("Back to the start. Redo replays your moves."));
    },
    resign: async () => (await confirmed("resign")) && table.request({ do: "resign" }),
    review: resignAndReview,
    new: () => dealer.openDialog(),
    again: () => dealer.dealAgain(),
    menu() {
      showFacts({ menuRefusal: "" });
      find("#game-menu details", HTMLDetailsElement).open = false;
      openDialog("game-menu");
      const { session } = table;
      if (session) import("./extras.js").then((extra) => extra.showStar(session), console.warn);
    },
    async star() {
      const { session } = table;
      closeDialogs();
      const extra = await import("./extras.js").catch(console.warn);
      const failed = !extra || (session && (await extra.starGame(session).catch(() => true)));
      if (failed) toast(gettext("No connection. Try again shortly."));
    },
    settings: () => openSettings(table),
    help: () => openDialog("help"),
    dismiss() {
      if (!find("[data-when=welcome]").hidden) setPreference("seen_rules", true);
      else table.advice?.dismiss();
    },
    rules: () => setPreference("seen_rules", true),
    copyLink: () =>
      table.session &&
      copy(location.origin + dealPath(table.session.game), gettext("Link copied.")),
    copyPosition() {
      if (!table.session) return;
      const { game, outlook } = table.session;
      copy(positionText(outlook.position, game.any_card), gettext("Position copied."));
    },
  };
}

import { sleep } from "../clock.js";
import { readJson } from "../dom.js";
import { connectActions } from "../game/actions.js";
import { gettext } from "../i18n.js";
import { actionsFor } from "./actions.js";
import { Dealer } from "./dealer.js";
import { showFacts } from "./facts.js";
import { fitAroundBoard } from "./fit.js";
import { dealInAddress, gameToOpen } from "./opening.js";
import { connectSettings } from "./settings.js";
import { Table } from "./table.js";

/** Long enough that getting ready for a tunnel never competes with the deal. */
const IDLE_MS = 1500;

const table = new Table();
const dealer = new Dealer(table);

const press = connectActions(
  actionsFor(table, dealer),
  (name) => table.session?.kind.refused[name],
);
// No pile is named after any of these keys.
table.playable.shortcuts = {
  u: press("undo"),
  r: press("redo"),
  i: press("hint"),
  w: press("finish"),
  p: press("pause"),
  n: press("new"),
  m: press("menu"),
  s: press("settings"),
  "?": press("help"),
};
fitAroundBoard(table);
connectSettings(table);

async function start() {
  const boot = readJson("boot");
  if (boot.offline) boot.deal = dealInAddress();
  const outbox = await gameToOpen(boot);
  if (outbox) table.open(outbox, false);
  else if (location.pathname.startsWith("/games/")) {
    showFacts({ undealt: gettext("That game is not on this device, so it needs the network.") });
    addEventListener("online", () => table.session || location.reload());
  } else await dealer.dealFirst(boot.deal, boot.next);
  if (boot.offline) table.session?.heartbeat.beat();
  await sleep(IDLE_MS);
  const offline = await import("../offline/prepare.js").catch(console.warn);
  offline?.prepare(table.session?.game.id);
}

start();

import { readJson } from "../dom.js";
import { actionsFor } from "./actions.js";
import { connectControls } from "./controls.js";
import { Dealer } from "./dealer.js";
import { fitAroundBoard } from "./fit.js";
import { connectSettings } from "./settings.js";
import { Table } from "./table.js";

const table = new Table();
const dealer = new Dealer(table);

connectControls(table, actionsFor(table, dealer));
fitAroundBoard(table);
connectSettings(table);

const boot = readJson("boot");
if (boot.game) table.open(boot.game, false);
else dealer.dealFirst(boot.deal);

import { find, readJson } from "../dom.js";
import { Replay } from "../game/replay.js";

const { start, line } = readJson("solution");
new Replay(find("#replay")).load(start, line);

import { Replay } from "../analysis/review/replay.js";
import { find, readJson } from "../dom.js";

const { start, line } = readJson("solution");
new Replay(find("#replay")).load(start, line);

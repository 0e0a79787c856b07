import { find, readJson } from "../dom.js";
import { Line } from "../game/line.js";
import { Replay } from "../game/replay.js";

const { start, line } = readJson("solution");
new Replay(find("#replay")).load(new Line(start, line));

import { find, readJson } from "../dom.js";
import { RacePage } from "./page.js";

const boot = readJson("boot");
// The device's clock may be wrong. The server's was read just before the page began to arrive.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const arrivedAt = Date.now() - (performance.now() - arrival.responseStart);

new RacePage(find("#race"), boot.race, Date.parse(boot.now) - arrivedAt);

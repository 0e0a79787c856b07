import { findAll } from "../dom.js";
import { follow } from "./follow.js";
import { redraw } from "./redraw.js";

for (const page of findAll("[data-live-socket]")) follow(page.dataset.liveSocket ?? "", redraw);

import { find } from "../dom.js";
import { onRedraw, redraw } from "../live/redraw.js";
import { countDown, setCountdown } from "./countdown.js";

const today = (/** @type {Document} */ page) => find(".daily", HTMLElement, page).dataset.today;

countDown(redraw);
onRedraw((page) => (today(page) === today(document) ? setCountdown(page) : location.reload()));

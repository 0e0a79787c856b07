import { find } from "../dom.js";
import { countDown } from "./countdown.js";
import { follow } from "./follow.js";
import { redraw } from "./redraw.js";
import { offerSharing } from "./share.js";

offerSharing();
countDown(redraw);
follow(`/ws/daily/${find("[data-day]").dataset.day}`, redraw);

import { find } from "../dom.js";
import { postJson } from "../http.js";
import { refreshDots } from "../waiting_dot.js";

const notice = find("#challenge-notice");

find("button", HTMLElement, notice).addEventListener("click", () => {
  notice.remove();
  postJson("/api/challenges/seen", {}, { keepalive: true }).then(refreshDots, console.warn);
});

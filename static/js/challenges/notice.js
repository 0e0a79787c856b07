import { find } from "../dom.js";
import { postJson } from "../http.js";

const notice = find("#challenge-notice");

find("button", HTMLElement, notice).addEventListener("click", () => {
  notice.remove();
  postJson("/api/challenges/seen", {}, { keepalive: true }).catch(console.warn);
});

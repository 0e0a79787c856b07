import { find } from "../dom.js";
import { sendChallenge } from "./sending.js";

const button = find("#challenge-offer");

button.addEventListener("click", () => sendChallenge(button.dataset.game ?? ""));

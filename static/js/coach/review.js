import { find } from "../dom.js";
import { accuracyOf } from "./accuracy.js";

const figure = find("#accuracy");
accuracyOf(figure.dataset.game ?? "").then((accuracy) => {
  figure.textContent = accuracy ?? "–";
});

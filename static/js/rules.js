import { cardFace } from "./deck/faces.js";
import { findAll } from "./dom.js";

for (const card of findAll("[data-face]")) card.append(cardFace(card.dataset.face ?? ""));

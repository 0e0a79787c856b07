import { find, readJson } from "../dom.js";
import { connectActions } from "../game/actions.js";
import { preference, setPreference } from "../preferences.js";
import { LessonPage } from "./page.js";
import { isDone } from "./progress.js";

/** @type {import("./attempt.js").Lesson[]} */
const lessons = readJson("lessons");
const page = new LessonPage(lessons);
const named = () => lessons.findIndex(({ slug }) => location.hash === `#${slug}`);

connectActions(page.actions);

const colours = find("#four-colours", HTMLInputElement);
colours.checked = preference("deck") === "four";
colours.addEventListener("change", () => setPreference("deck", colours.checked ? "four" : "two"));

addEventListener("hashchange", () => named() >= 0 && page.open(named(), true));
const firstToDo = lessons.findIndex((_, place) => !isDone(place));
page.open([named(), firstToDo].find((place) => place >= 0) ?? 0, false);

import { find } from "../../dom.js";
import { cookie, postJson } from "../../http.js";
import { gettext } from "../../i18n.js";
import { answerTo, practise, Refused } from "../review/asking.js";
import { wireButtons } from "../review/buttons.js";
import { copyGame, copyPosition } from "../review/copying.js";
import { Answer } from "./answer.js";
import { Question } from "./question.js";

const TYPING_PAUSE_MS = 300;

const question = new Question();
const answer = new Answer();
const file = find("#file", HTMLInputElement);
let turn = 0;
let typing = 0;

/**
 * Runs a task in place of any earlier one, whose answer would be to another question.
 * @param {(wanted: () => boolean) => Promise<void>} task
 * @param {(refusal: Refused) => void} onRefusal
 */
async function attempt(task, onRefusal = (refusal) => question.complain(refusal)) {
  const mine = ++turn;
  clearTimeout(typing);
  question.complain(null);
  try {
    await task(() => mine === turn);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (mine !== turn) return;
    if (!answer.line.length) answer.say("");
    onRefusal(error);
  }
}

/**
 * @param {string} route
 * @param {() => boolean} wanted
 */
function send(route, wanted) {
  const keys = question.keys();
  return answerTo(() => postJson(route, keys), wanted);
}

/** Half-typed text is no mistake yet, so this complains of nothing. */
function preview() {
  return attempt(
    async (wanted) => {
      const read = await send("/api/boards", wanted);
      if (read) answer.show(read.start);
    },
    () => answer.show(null),
  );
}

function solve() {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (!read) return;
    answer.show(read.start);
    answer.say(gettext("Solving…"));
    answer.reveal();
    const found = await send("/api/solve", wanted);
    if (!found) return;
    answer.show(found.start, found);
    answer.reveal();
  });
}

function play() {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (read) await practise(read.start, read.any_card);
  });
}

/** @param {File} chosen Sent as it is: only the server knows every encoding that boards come in. */
function upload(chosen) {
  const headers = {
    "Content-Type": "application/octet-stream",
    "X-CSRFToken": cookie("csrftoken"),
  };
  const request = async () => {
    const response = await fetch("/api/boards", { method: "POST", headers, body: chosen });
    return { status: response.status, body: await response.json() };
  };
  return attempt(
    async (wanted) => {
      question.checkSize(chosen);
      const read = await answerTo(request, wanted);
      if (!read) return;
      question.fill(read.board);
      await preview();
    },
    ({ message }) => {
      question.complain(new Refused({ code: "file", message: `${chosen.name}: ${message}` }));
    },
  );
}

function showExample() {
  return attempt(async (wanted) => {
    const read = await answerTo(() => postJson("/api/boards", { deal: 1 }), wanted);
    if (!read) return;
    question.fill(read.board);
    await preview();
  });
}

question.form.addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});
question.form.addEventListener("input", ({ target }) => {
  if (target === file) return;
  // A verdict must never stand beside a question that has changed.
  attempt(async () => answer.show(answer.replay.element.hidden ? null : answer.replay.start));
  typing = window.setTimeout(preview, TYPING_PAUSE_MS);
});
file.addEventListener("change", async () => {
  if (file.files?.[0]) await upload(file.files[0]);
  file.value = ""; // so that the same file, once corrected, can be chosen again
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  upload(dropped);
});
find("#example").addEventListener("click", showExample);
wireButtons({
  play,
  copyPosition: () => copyPosition(answer.replay.position),
  copyGame: () => copyGame(answer.replay.start, answer.line),
});

if (!question.isBlank) (new URLSearchParams(location.search).has("deal") ? solve : preview)();

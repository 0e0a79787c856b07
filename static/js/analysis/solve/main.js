import { positionText } from "../../board/text.js";
import { find } from "../../dom.js";
import { cookie, postJson } from "../../http.js";
import { gettext, labelled } from "../../i18n.js";
import { toast } from "../../toast.js";
import { answerTo, practise, Refused } from "../asking.js";
import { bookmarked } from "../bookmark.js";
import { wireButtons } from "../buttons.js";
import { copyGame, copyPosition } from "../copying.js";
import { Placing } from "../placing/placing.js";
import { Answer } from "./answer.js";
import { Question } from "./question.js";

/** @import { Line } from "../../game/line.js" */
/** @import { Reading } from "./types.js" */

const TYPING_PAUSE_MS = 300;

const question = new Question();
const answer = new Answer((change) => {
  question.changeRules(change);
  if (answer.ownLine) carry(answer.ownLine);
  else if (!question.isOpen) explore();
  else if (answer.isGiven) solve({ reveal: false });
  else preview();
});
const placing = new Placing((position) => {
  question.fill(positionText(position, !!answer.read?.any_card));
  question.changeRules({ cells: position.cells.length });
  question.isOpen = false;
  explore();
});
const file = find("#file", HTMLInputElement);
let turn = 0;
let typing = 0;

/**
 * Runs a task in place of any earlier one, whose answer would be to another question.
 * @param {(wanted: () => boolean) => Promise<void>} task
 * @param {(refusal: Refused) => void} onRefusal
 */
async function attempt(task, onRefusal = complain) {
  const mine = ++turn;
  clearTimeout(typing);
  question.complain(null);
  try {
    await task(() => mine === turn);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (mine === turn) onRefusal(error);
  }
}

/** @param {Refused} refusal */
function complain(refusal) {
  answer.retract();
  question.complain(refusal);
}

/**
 * @param {string} route
 * @param {() => boolean} wanted
 */
async function send(route, wanted) {
  const keys = question.keys();
  const reply = await answerTo(() => postJson(route, keys), wanted);
  return reply && "deal" in keys ? { ...reply, deal: keys.deal } : reply;
}

/** @param {Reading | null} read */
function show(read) {
  question.follow(read);
  answer.show(read);
}

/**
 * @param {Reading} read
 * @param {string} [name] The file that it came from.
 */
function complainOfMoves({ line_error }, name) {
  if (line_error) question.complain(refusalOf({ code: "moves", message: line_error }, name));
}

/**
 * @param {{code: string, message: string}} error
 * @param {string} [name]
 */
function refusalOf({ code, message }, name) {
  return new Refused({ code, message: name ? labelled(name, message) : message });
}

/** Half-typed text is no mistake yet, so this complains of nothing. */
function preview() {
  return attempt(
    async (wanted) => {
      const read = await send("/api/boards", wanted);
      if (read) show(read);
    },
    () => show(null),
  );
}

function solve({ reveal = true } = {}) {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (!read) return;
    show(read);
    complainOfMoves(read);
    answer.board.verdict.say(gettext("Solving…"));
    const revealing = reveal && !read.line_error;
    if (revealing) answer.reveal();
    const found = await send("/api/solve", wanted);
    // Whoever has begun to move the cards meanwhile keeps their moves.
    if (!found || answer.replay.line.moves.length) return;
    answer.showSolved(read, found);
    if (revealing) answer.reveal();
  });
}

/** @param {number | null} number The move to stand before. */
function explore(number = null) {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (!read) return;
    question.follow(read);
    answer.explore(read, number);
    complainOfMoves(read);
  });
}

/** @param {Line} line It goes on under the form's rules. If they are refused, nothing changes. */
function carry(line) {
  return attempt(
    async (wanted) => {
      const read = await send("/api/boards", wanted);
      if (!read) return;
      question.follow(read);
      answer.carry(read, line);
    },
    ({ message }) => {
      question.changeRules({ cells: answer.read?.cells, anyCard: answer.read?.any_card });
      toast(message);
    },
  );
}

function play() {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (read) await practise(read.start, read.any_card);
  });
}

function review() {
  return attempt(async (wanted) => {
    const read = await send("/api/boards", wanted);
    if (!read) return;
    show(read);
    complainOfMoves(read);
    if (read.review) location.assign(read.review);
  });
}

/** @param {File} chosen Sent as it is, for the server to turn into text. */
function upload(chosen) {
  const headers = {
    "Content-Type": "application/octet-stream",
    "X-CSRFToken": cookie("csrftoken"),
  };
  /** @type {string | undefined} */
  let text;
  const request = async () => {
    const response = await fetch("/api/boards", { method: "POST", headers, body: chosen });
    const body = await response.json();
    text = body.text;
    return { status: response.status, body };
  };
  return attempt(
    async (wanted) => {
      question.checkSize(chosen);
      const sent = await answerTo(request, wanted);
      if (!sent) return;
      question.fill(sent.review || sent.line_error ? (text ?? sent.board) : sent.board);
      show(null);
      const read = await send("/api/boards", wanted);
      if (!read) return;
      show(read);
      complainOfMoves(read, chosen.name);
    },
    ({ message }) => {
      if (text) {
        question.fill(text);
        show(null);
      }
      complain(refusalOf({ code: text ? "malformed" : "file", message }, chosen.name));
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
  const isRule = target instanceof Element && target.closest("#options");
  if (isRule && answer.ownLine) return carry(answer.ownLine);
  // A verdict must never stand beside a question that has changed.
  attempt(async () => answer.retract());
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
const { replay } = answer;
const anyCard = () => !!answer.read?.any_card;
wireButtons({
  place: () => placing.open(answer.read && replay.position),
  ask: () => {
    question.isOpen = !question.isOpen;
  },
  play,
  review,
  playFromHere: () => practise(replay.position, anyCard()),
  copyPosition: () => copyPosition(replay.position, anyCard()),
  copyGame: () => copyGame(replay.line.start, replay.line.moves, anyCard()),
});

const asked = new URLSearchParams(location.search);
if (!question.isOpen) explore(bookmarked());
else if (asked.has("deal") && !asked.has("moves") && !history.state && !question.isBlank) solve();
else if (!question.isBlank) preview();

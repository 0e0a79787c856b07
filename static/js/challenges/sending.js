// From a finished game to its link, by way of a name for a guest who has none.
import { showDialog } from "../dialog.js";
import { create } from "../dom.js";
import { postJson } from "../http.js";
import { gettext } from "../i18n.js";
import { shareLink } from "../share/dialog.js";
import { toast } from "../toast.js";

/** @typedef {{url: string, text: string, note: string, needs_name: boolean}} Sent */

/** @param {string} game */
export async function sendChallenge(game) {
  const sent = await post({ game });
  if (typeof sent === "string") toast(sent);
  else if (sent.needs_name) askName(game);
  else share(sent);
}

/**
 * The challenge, or why there is none.
 * @param {{game: string, name?: string}} body
 * @returns {Promise<Sent | string>}
 */
async function post(body) {
  const reply = await postJson("/api/challenges", body).catch(() => null);
  if (reply?.body?.url) return reply.body;
  return reply?.body?.error?.message ?? gettext("No connection. Try again shortly.");
}

/** @param {Sent} sent */
function share({ url, text, note }) {
  shareLink({ url, text, title: gettext("Challenge a friend") });
  const link = create("a", { href: url }, gettext("See who has played"));
  const footnote = create("p", { class: "muted small", id: "challenge-footnote" }, note, " ", link);
  if (!document.getElementById(footnote.id))
    document.querySelector(".share-link")?.append(footnote);
}

/** @param {string} game */
function askName(game) {
  const input = create("input", { type: "text", dir: "auto", autocomplete: "nickname" });
  const error = create("p", { class: "errorlist", role: "alert" });
  const form = create(
    "form",
    { class: "form" },
    create("label", { class: "field" }, gettext("Your name"), input),
    create("p", { class: "helptext" }, gettext("Your friends will see it, marked as a guest’s.")),
    error,
    create("button", { class: "button primary" }, gettext("Get the link")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const sent = await post({ game, name: input.value });
    if (typeof sent === "string") return error.replaceChildren(sent);
    form.closest("dialog")?.close();
    share(sent);
  });
  showDialog("challenge-name", gettext("Challenge a friend"), form);
  input.focus();
}

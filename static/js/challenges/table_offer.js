import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { toast } from "../toast.js";

/** @import { Position } from "../board/types.js" */

const DEALT_COLUMN = 6;

/** @param {Position} start */
const isWhole = ({ columns, foundations }) =>
  columns.every((column) => column.length === DEALT_COLUMN) &&
  !Object.values(foundations).some(Boolean);

/** @param {import("../play/parts.js").Context} context */
export function start({ session }) {
  const button = find("#challenge-offer");
  const { id, started, ranked, ending, part } = session.game;
  const isOpenDaily = ranked && ending !== "closed";
  const hasGone = part === "outgoing-challenge";
  button.hidden = !started || hasGone || isOpenDaily || !isWhole(session.outbox.base.line.start);
  button.addEventListener("click", async () => {
    const sending = session.reachable && (await import("./sending.js").catch(console.warn));
    if (!sending) return toast(gettext("No connection. Try again shortly."));
    await session.settled;
    sending.sendChallenge(id);
  });
}

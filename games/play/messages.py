"""What a client may send about a game. Frames and request bodies become these at the edge."""

from typing import Any, NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.core.json_input import optional, read_object, required
from games.core.limits import MAX_MESSAGE_BYTES
from games.core.refusal import Refusal
from games.engine import MalformedMove, Move

SWITCHES = ("autoplay", "light")
NEED_THE_SOLVER = ("hint", "rewind")
ACTIONS = ("move", "undo", "redo", "restart", "resign", "finish", *SWITCHES, *NEED_THE_SOLVER)


class Command(NamedTuple):
    """A request to change a game. The server's own commands have no id and no version."""

    id: str | None
    version: int | None
    do: str
    move: Move | None = None
    detail: dict[str, Any] | None = None
    clock_ms: int = 0  # what the page's own clock showed
    short: bool = False  # the client works out a move's result for itself


class Presence(NamedTuple):
    """The heartbeat: whether a page is showing the game."""

    visible: bool
    clock_ms: int = 0


class Unreadable(NamedTuple):
    """A message that is neither, with its id if that much could be read."""

    id: str | None
    refusal: Refusal


Message = Command | Presence | Unreadable


def read_message(text: str | bytes) -> Message:
    data: dict[str, Any] = {}
    try:
        if len(text) > MAX_MESSAGE_BYTES:
            raise Refusal("too_large", _("A command may be at most 4 KB."))
        data = read_object(text)
        if data.get("type") == "presence":
            return Presence(required(data, "visible", bool), milliseconds(data, "clock_ms"))
        return _read_command(data)
    except Refusal as refusal:
        return Unreadable(data["id"] if isinstance(data.get("id"), str) else None, refusal)


def milliseconds(data: dict[str, Any], key: str) -> int:
    """A span that a page reports. Where it is used, it is cut to the time that really passed."""
    span = optional(data, key, int) or 0
    if span < 0:
        raise Refusal("malformed", format_lazy(_("“{key}” cannot be negative."), key=key))
    return span


def _read_command(data: dict[str, Any]) -> Command:
    command_id = required(data, "id", str)
    if not (0 < len(command_id) <= 64 and command_id.isprintable()):
        raise Refusal("malformed", _("“id” must be 1 to 64 printable characters."))
    version, do = required(data, "version", int), required(data, "do", str)
    if do not in ACTIONS:
        message = format_lazy(_("“do” must be one of: {actions}."), actions=", ".join(ACTIONS))
        raise Refusal("malformed", message)
    detail: dict[str, Any] = {"on": required(data, "on", bool)} if do in SWITCHES else {}
    if waited := milliseconds(data, "ago_ms"):
        detail["ago_ms"] = waited
    try:
        move = Move.parse(required(data, "move", str)) if do == "move" else None
    except MalformedMove as error:
        raise Refusal.of("malformed", error) from None
    clock_ms, short = milliseconds(data, "clock_ms"), bool(optional(data, "short", bool))
    return Command(command_id, version, do, move, detail or None, clock_ms, short)

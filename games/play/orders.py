"""What a player asks to be dealt."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from games.core.json_input import optional, read_as
from games.core.refusal import Refusal
from games.engine import MAX_CELLS, STANDARD, EngineError, Position, Rules, deal, read_deal_number
from games.models import Player
from games.models.game import ID_PATTERN, ORDINARY
from games.play import kinds
from games.play.schema import DealOrder
from games.reading import MAX_BOARD_BYTES, read_board
from games.solver import Difficulty


@dataclass(frozen=True)
class Order:
    """An ordinary one with no `start` asks for a random deal."""

    rules: Rules = STANDARD
    number: int | None = None
    start: Position | None = None
    difficulty: Difficulty | None = None
    kind: str = ORDINARY
    choice: Any = None  # which game of that kind, such as a daily's date
    autoplay: bool | None = None  # None leaves it to the player's settings
    replaces: str | None = None

    def autoplay_for(self, player: Player) -> bool:
        return player.wants_autoplay if self.autoplay is None else self.autoplay


def read_order(data: dict[str, Any]) -> Order:
    kind = _kind_asked_for(data)
    number, sent = _read_deal(data), read_as(DealOrder, data)
    board, cells, any_card = sent.board, sent.cells, sent.any_card
    try:
        rules = Rules(MAX_CELLS if cells is None else cells, bool(any_card))
        start = None if number is None else deal(number, rules)
        if board is not None:
            check_board_size(board)
            start = read_board(board, cells=cells, any_card=any_card)
    except EngineError as error:
        raise Refusal.of("malformed", error) from None
    if start and start.won:
        raise Refusal("malformed", _("Every card on that board is already home."))
    replaces = sent.replaces
    order = Order(
        rules=start.rules if start else rules,
        number=number,
        start=start,
        difficulty=_read_difficulty(sent.difficulty),
        kind=kind.name,
        autoplay=sent.autoplay is not False,
        replaces=replaces if replaces and re.fullmatch(ID_PATTERN, replaces) else None,
    )
    return kind.read_order(data, order)


def _read_deal(data: dict[str, Any]) -> int | None:
    """A number, or PySolFC's name for the deal, such as "ms11982"."""
    name = data.get("deal")
    if isinstance(name, str) and name.strip().lower().startswith("ms"):
        data = {"deal": name if (number := read_deal_number(name)) is None else number}
    return optional(data, "deal", int)


def _kind_asked_for(data: dict[str, Any]) -> kinds.Kind:
    by_key = dict.fromkeys(("deal", "difficulty", "board"), kinds.named(ORDINARY))
    by_key |= {kind.order_key: kind for kind in kinds.every() if kind.order_key}
    given = [key for key in by_key if data.get(key) is not None]
    if len(given) > 1:
        *others, last = (f"“{key}”" for key in by_key)
        message = _("Give only one of %(others)s and %(last)s.")
        raise Refusal("malformed", message % {"others": ", ".join(others), "last": last})
    kind = by_key[given[0] if given else "deal"]
    if kinds.is_switched_off(kind):
        raise Refusal("not_found", _("“%(key)s” is switched off on this site.") % {"key": given[0]})
    return kind


def check_board_size(board: str | bytes) -> None:
    if len(board if isinstance(board, bytes) else board.encode()) > MAX_BOARD_BYTES:
        raise Refusal("too_large", _("That is too large for a board: the limit is 64 KB."))


def _read_difficulty(text: str | None) -> Difficulty | None:
    try:
        return None if text is None else Difficulty(text)
    except ValueError:
        message = _("“difficulty” must be easy, medium, hard or expert.")
        raise Refusal("malformed", message) from None


def rule_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A query string's or a form's text, as the keys that `read_order` checks."""
    keys: dict[str, Any] = {"any_card": fields.get("any_card", "").lower() in ("1", "true", "on")}
    if fields.get("cells"):
        keys["cells"] = as_number(fields["cells"])
    return keys


def as_number(text: str) -> int | str:
    """Text that is no number stays text, for the reader to refuse in its own words."""
    return int(text) if text.isdecimal() and len(text) <= 20 else text

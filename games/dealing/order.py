"""What a player asks to be dealt."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from games.engine import MAX_CELLS, STANDARD, EngineError, Position, Rules, deal
from games.engine.board_reader import MAX_BOARD_BYTES, read_board
from games.json_input import optional
from games.refusal import Refusal
from games.solver import Difficulty


@dataclass(frozen=True)
class Order:
    """With no `start` and no `daily`, it asks for a random deal."""

    rules: Rules
    number: int | None = None
    start: Position | None = None
    difficulty: Difficulty | None = None
    daily: date | None = None
    autoplay: bool = True
    replaces: str | None = None


def read_order(data: dict[str, Any]) -> Order:
    if sum(data.get(key) is not None for key in ("deal", "difficulty", "board", "daily")) > 1:
        message = _("Give only one of “deal”, “difficulty”, “board” and “daily”.")
        raise Refusal("malformed", message)
    number, board = optional(data, "deal", int), optional(data, "board", str)
    cells, any_card = optional(data, "cells", int), bool(optional(data, "any_card", bool))
    try:
        rules = Rules(MAX_CELLS if cells is None else cells, any_card)
        start = None if number is None else deal(number, rules)
        if board is not None:
            check_board_size(board)
            start = read_board(board, cells=cells, any_card=any_card)
    except EngineError as error:
        raise Refusal.of("malformed", error) from None
    if start and start.won:
        raise Refusal("malformed", _("Every card on that board is already home."))
    if data.get("daily") is not None and rules != STANDARD:
        message = _("The daily deal has the standard rules: 8 cells, and “any_card” off.")
        raise Refusal("malformed", message)
    return Order(
        rules=start.rules if start else rules,
        number=number,
        start=start,
        difficulty=_read_difficulty(optional(data, "difficulty", str)),
        daily=_read_date(optional(data, "daily", str)),
        autoplay=optional(data, "autoplay", bool) is not False,
        replaces=optional(data, "replaces", str),
    )


def check_board_size(board: str | bytes) -> None:
    if len(board if isinstance(board, bytes) else board.encode()) > MAX_BOARD_BYTES:
        raise Refusal("too_large", _("That is too large for a board: the limit is 64 KB."))


def _read_difficulty(text: str | None) -> Difficulty | None:
    try:
        return None if text is None else Difficulty(text)
    except ValueError:
        message = _("“difficulty” must be easy, medium, hard or expert.")
        raise Refusal("malformed", message) from None


def _read_date(text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        raise Refusal("malformed", _("“daily” must be a date such as 2027-01-31.")) from None

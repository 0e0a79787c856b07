"""A board in Solvitaire's JSON."""

import json
import re
from typing import Any

from .board_rows import Kind, Row
from .board_text import card_codes, rank_code
from .errors import MalformedBoard, gettext_noop

_COLUMNS = "tableau piles"
_NUMBERED_COURT = re.compile(r"^1[1-3](?=[CDHScdhs]$)")


def json_rows(lines: list[str]) -> list[Row] | None:
    """The board's rows, or None if the text is in another form."""
    text = "\n".join(lines)
    if "{" not in text or _COLUMNS not in text:
        return None
    board, end = _decode(text)
    columns = board.get(_COLUMNS)
    if not isinstance(columns, list) or len(columns) != 8:
        raise MalformedBoard(gettext_noop("“tableau piles” must be a list of 8 columns."))
    homes = _listed(board.get("foundations", []), "foundations")
    homes = [card for pile in homes for card in (pile if isinstance(pile, list) else [pile])]
    piles = [
        (Kind.FOUNDATIONS, _words(homes, "foundations")),
        (Kind.CELLS, _words(board.get("cells", board.get("reserve", [])), "cells")),
        *((Kind.COLUMN, _words(column, _COLUMNS)) for column in columns),
    ]
    return [Row(kind, _line_to_blame(found, text, end), found) for kind, found in piles]


def _decode(text: str) -> tuple[dict[str, Any], int]:
    try:
        return json.JSONDecoder(parse_int=str).raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        template = gettext_noop("Line %(line)s: the JSON is broken at character %(place)s.")
        raise MalformedBoard(template, line=error.lineno, place=error.colno) from None
    except RecursionError:
        raise MalformedBoard(gettext_noop("The JSON is nested too deeply.")) from None


def _listed(value: Any, key: str) -> list[Any]:
    if not isinstance(value, list):
        raise _not_cards(key)
    return value


def _words(pile: Any, key: str) -> list[str]:
    cards = ["" if card is None else card for card in _listed(pile, key)]
    if not all(isinstance(card, str) for card in cards):
        raise _not_cards(key)
    return [_NUMBERED_COURT.sub(lambda n: rank_code(n[0]), card.strip()) or "-" for card in cards]


def _not_cards(key: str) -> MalformedBoard:
    return MalformedBoard(gettext_noop('“%(key)s” must list cards, like ["JD", "10S"].'), key=key)


def _line_to_blame(found: list[str], text: str, end: int) -> int:
    """The line of the first word that is no card, or else the JSON's last."""
    wrong = next((word for word in found if word != "-" and not card_codes(word)), None)
    place = text.find(f'"{wrong}"') if wrong else -1
    return text.count("\n", 0, end if place < 0 else place) + 1

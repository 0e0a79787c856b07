"""A board in Solvitaire's JSON."""

import json
from typing import Any

from games.engine import MalformedBoard
from games.engine.errors import gettext_noop

from .piles import Kind, Pile
from .text import Line, cards_in, printable

_COLUMNS = "tableau piles"


def json_piles(lines: list[Line]) -> tuple[list[Line], list[Pile], list[Line]] | None:
    """The lines before the board, its piles, and the lines after. None for any other form."""
    text = "\n".join(line.text for line in lines)
    start = text.find("{", 0, max(text.find(_COLUMNS), 0))
    if start < 0:
        return None
    board, end = _decode(text, start)
    columns = board.pop(_COLUMNS, None)
    if not isinstance(columns, list) or len(columns) != 8:
        raise MalformedBoard(gettext_noop("“tableau piles” must be a list of 8 columns."))
    homes = board.pop("foundations", [])
    if isinstance(homes, list):
        homes = [card for pile in homes for card in (pile if isinstance(pile, list) else [pile])]
    piles = [
        (Kind.FOUNDATIONS, _words(homes, "foundations")),
        (Kind.CELLS, _words(board.pop("cells", None) or board.pop("reserve", []), "cells")),
        *((Kind.COLUMN, _words(column, _COLUMNS)) for column in columns),
    ]
    if unknown := [key for key, value in board.items() if value != []]:
        template = gettext_noop("“%(key)s” is no part of a board. Take it out of the JSON.")
        raise MalformedBoard(template, key=printable(unknown[0][:20]))

    def line_to_blame(found: list[str]) -> Line:
        wrong = next((word for word in found if word != "-" and not cards_in(word)), "")
        return lines[text.count("\n", 0, max(text.find(f'"{wrong}"'), start))]

    first, last = text.count("\n", 0, start), text.count("\n", 0, end)
    after = [lines[last]._replace(text=text[end:].partition("\n")[0]), *lines[last + 1 :]]
    return lines[:first], [Pile(kind, line_to_blame(x), x) for kind, x in piles], after


def _decode(text: str, start: int) -> tuple[dict[str, Any], int]:
    try:
        return json.JSONDecoder(parse_int=str).raw_decode(text, start)
    except json.JSONDecodeError as error:
        template = gettext_noop("Line %(line)s: the JSON is broken at character %(place)s.")
        raise MalformedBoard(template, line=error.lineno, place=error.colno) from None
    except RecursionError:
        raise MalformedBoard(gettext_noop("The JSON is nested too deeply.")) from None


def _words(pile: Any, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str | None) for card in pile):
        template = gettext_noop('“%(key)s” must list cards, like ["JD", "10S"].')
        raise MalformedBoard(template, key=key)
    return [(card or "").strip() or "-" for card in pile]

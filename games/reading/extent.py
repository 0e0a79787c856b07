"""Where a board starts and ends. A title may come before it, and moves after it."""

import re

from games.engine import DECK, Card, InvalidDeal, MalformedBoard, Position, deal, read_deal_number
from games.engine.errors import gettext_noop

from .drawing import drawn_piles, starts_drawing
from .move_list import has_moves, is_move, is_surely_moves
from .piles import Kind, Pile, pile_on, says_something
from .text import Line, cards_in, printable, words

# Freecell Solver prints one before its answer, and the other after each step.
SOLVER_MARKS = ("-=-=-=-=-=-=-=-=-=-=-=-", "=" * 20)
_DEAL = re.compile(
    r"\W{0,20}(?:eight off\W{1,3})?(?:(?:deal|game)(?: number)?\W{0,3}|(?=ms))"
    r"((?:ms)?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))\W*",
    re.I,
)
_DEAL_AMONG_WORDS = re.compile(
    r"(?:eight off\W{1,3})?\b(?:deal|game)(?: number)?\W{0,3}(?:ms)?[0-9]+(?:,[0-9]{3})*\b", re.I
)
# A board is ten lines. Looking no further than this keeps the cost of any text low.
_MOST_LINES = 500


def board_start(lines: list[Line]) -> int | None:
    """Where the board starts.

    None unless some line before the moves can only be a pile. "2h 3c" could be cards or moves.
    """
    start = None
    for place, line in enumerate(lines[:_MOST_LINES]):
        if not says_something(line) or _deal_named(line, lines):
            continue
        if starts_drawing(lines, place):
            return place
        if is_surely_moves(line):
            break
        pile = pile_on(line)
        if pile.kind is not Kind.UNKNOWN:
            start = place if start is None else start
            if pile.kind in (Kind.CELLS, Kind.FOUNDATIONS) or any(
                cards_in(word) and not is_move(word) for word in pile.words
            ):
                return start
    return None


def piles_from(lines: list[Line], start: int) -> tuple[list[Pile], int]:
    """A board's piles and the place after it. Once it has 52 cards, "2h 3c" is moves."""
    if starts_drawing(lines, start):
        return drawn_piles(lines, start)
    piles: list[Pile] = []
    seen: set[Card] = set()
    for place in range(start, min(len(lines), start + _MOST_LINES)):
        line, is_whole = lines[place], len(seen) == len(DECK)
        if line.text.strip() in SOLVER_MARKS and (is_whole or len(piles) >= 10):
            return piles, place
        pile = pile_on(line)
        if pile.kind not in (Kind.CELLS, Kind.FOUNDATIONS) and (
            has_moves(line) if is_whole else is_surely_moves(line)
        ):
            return piles, place
        if says_something(line):
            piles.append(pile)
            seen.update(pile.cards())
    return piles, start + _MOST_LINES


def named_deal(lines: list[Line]) -> tuple[Position, int]:
    """The deal that a text with no board names, and the place of the line that does so."""
    for place, line in enumerate(lines[:_MOST_LINES]):
        if name := _deal_named(line, lines):
            try:
                return deal(read_deal_number(name.replace(",", "")) or 0), place
            except InvalidDeal as error:
                raise MalformedBoard(error.template) from None
        if is_surely_moves(line):
            _check_names_stand_alone(lines[: place + 1])
            template = gettext_noop(
                "These are moves with no board. Put the board before them, or a line like: Deal 1"
            )
            raise MalformedBoard(template)
    _check_names_stand_alone(lines[:_MOST_LINES])
    raise MalformedBoard(
        gettext_noop("No columns found. Write each on its own line, like: JD KD 2S 4C 3S 6D")
    )


def _check_names_stand_alone(lines: list[Line]) -> None:
    """Beside a board, "Deal 1 from Tuesday" is a title. With none, it was meant as the deal."""
    for line in lines:
        if name := _DEAL_AMONG_WORDS.search(line.text):
            strays = words(f"{line.text[: name.start()]} {line.text[name.end() :]}")
            if stray := next((word for word in strays if word.strip("-=:")), None):
                template = gettext_noop(
                    "Line %(line)s: “%(text)s” cannot share a line with the deal’s number. "
                    "Put moves on the next line, and start a note with #."
                )
                raise MalformedBoard(template, line=line.number, text=printable(stray[:20]))


def _deal_named(line: Line, lines: list[Line]) -> str | None:
    """A bare number names a deal only at the very top of a longer text, and if it is no move."""
    bare = line.text.strip()
    if bare.isdecimal() and not is_move(bare) and line is next(filter(says_something, lines)):
        return bare if any(map(says_something, lines[line.number :])) else None
    # In "Deal #1", the number looks like a comment.
    name = _DEAL.fullmatch(line.text) or _DEAL.fullmatch(f"{line.text} {line.comment}")
    return name[1] if name else None

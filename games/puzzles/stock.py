"""The site's puzzles: those that ship with it, and those that it makes."""

from functools import cache
from importlib.resources import files
from random import SystemRandom

from django.db.models import Count

from games.models import Puzzle, PuzzleAttempt
from games.puzzles.making import LENGTHS, Draft, make_puzzle
from games.puzzles.ratings import NEW_PUZZLE_DEVIATION

UNTRIED = 2160  # as many as are shipped, so that nobody has fewer to choose from
_ROWS_AT_ONCE = 200  # everyone's moves wait while SQLite is being written
_chance = SystemRandom()


def shipped() -> list[Draft]:
    return drafts_in("shipped.txt")


def drafts_in(name: str) -> list[Draft]:
    """As write_shipped.py wrote them."""
    lines = files("games.puzzles").joinpath(name).read_text().splitlines()
    rows = (line.split(" ", 3) for line in lines)
    return [Draft(board, int(moves), int(rating), wins) for board, moves, rating, wins in rows]


def load_shipped() -> None:
    """Store the shipped puzzles, unless that has been done. If cut short, it is done again."""
    if Puzzle.objects.filter(id=_last_shipped()).exists():
        return
    rows = list(map(as_row, shipped()))
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        Puzzle.objects.bulk_create(rows[first : first + _ROWS_AT_ONCE], ignore_conflicts=True)


def add_one() -> None:
    """Make and store a puzzle that the site does not have."""
    while True:
        row = as_row(make_puzzle(_chance, _chance.choice(LENGTHS)))
        if not Puzzle.objects.filter(id=row.id).exists():
            Puzzle.objects.bulk_create([row], ignore_conflicts=True)
            return


def top_up() -> bool:
    """Make one if the keenest player is running short, and say whether that was so."""
    tried = PuzzleAttempt.objects.values("player").annotate(count=Count("*")).order_by("-count")
    most = tried.values_list("count", flat=True).first()
    if not most or Puzzle.objects.count() >= most + UNTRIED:
        return False
    add_one()
    return True


def as_row(draft: Draft) -> Puzzle:
    return Puzzle(id=draft.id, deviation=NEW_PUZZLE_DEVIATION, **draft._asdict())


@cache
def _last_shipped() -> str:
    return shipped()[-1].id

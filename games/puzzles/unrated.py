"""Puzzles that are kept out of the stock, so that practising on one spoils nobody's rating."""

from functools import cache

from games.core.exercises import Exercise
from games.engine import Move, unpack
from games.puzzles import stock


@cache
def exercises() -> list[Exercise]:
    """The unrated puzzles. Each one's stored wins begin with "1:" and then a best move."""
    return [
        Exercise(unpack(draft.board), draft.moves, (Move.parse(draft.wins.split()[0][2:]),))
        for draft in stock.drafts_in("unrated.txt")
    ]

"""Making puzzles with the solver: a position near the end of a shortest win, and all its wins."""

from base64 import b32encode
from contextlib import suppress
from hashlib import blake2b
from math import log
from random import Random
from typing import NamedTuple

from games import solver
from games.engine import DECK, Move, Position, lay_out, pack
from games.play import simple_player
from games.puzzles import wins
from games.solver.allowance import Allowance
from games.solver.solving import study

# Most players meet the short ones most.
LENGTHS = (2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10)
RATINGS = range(600, 2801)
# Where many orders of moves win, little has to be found. Each attempt carries them all, too.
_MOST_POSITIONS_A_MOVE = 3
# Newcomers need a few in which the obvious moves do win.
_GENTLE_LENGTHS, _GENTLE_SHARE = range(2, 5), 0.15
_SIMPLE_PLAYERS_RATING = 1100
_POINTS_PER_LOG_ODDS = 110
_BUDGET = solver.Budget(seconds=2, megabytes=32)


class Draft(NamedTuple):
    board: str
    moves: int
    rating: int
    wins: str

    @property
    def id(self) -> str:
        """It comes from the cards, so a link means the same puzzle on every site."""
        return b32encode(blake2b(self.board.encode(), digest_size=5).digest()).decode().lower()


class _Outcome(NamedTuple):
    """How the simple player does from a position."""

    chance: float  # of winning in time
    obvious: bool  # whether its favourite move, each time, would


class _Unsuitable(Exception):
    pass


def make_puzzle(chance: Random, moves: int) -> Draft:
    """Each comes from a shuffle of its own, so that none gives away another."""
    gentle = moves in _GENTLE_LENGTHS and chance.random() < _GENTLE_SHARE
    while True:
        with suppress(_Unsuitable):
            start = _near_the_end(lay_out(chance.sample(DECK, len(DECK))), moves)
            survey = _Survey(start, moves)
            outcome = survey.visit(start, 0)
            if outcome.obvious == gentle:
                rating = first_rating(outcome.chance)
                return Draft(pack(start), moves, rating, wins.as_tree(survey.branches))


def first_rating(chance: float) -> int:
    """From the simple player's chance of solving it."""
    rating = round(_SIMPLE_PLAYERS_RATING + _POINTS_PER_LOG_ODDS * log((1 - chance) / chance))
    return min(max(rating, RATINGS[0]), RATINGS[-1])


def _near_the_end(deal: Position, moves: int) -> Position:
    solution = solver.shortest(deal, _BUDGET)
    counted = [place for place, move in enumerate(solution.line) if not move.goes_home]
    if not solution.shortest or len(counted) < moves:
        raise _Unsuitable
    return deal.play_line(solution.line[: counted[-moves]]).autoplay()[0]


class _Survey:
    """Tries every move in every position that lies on a shortest win."""

    def __init__(self, start: Position, moves: int) -> None:
        self.moves = moves
        self.branches: list[tuple[int, Move]] = []
        self._study, self._allowance = study(start), Allowance.start(_BUDGET)
        self._seen: dict[str, _Outcome | None] = {}

    def visit(self, position: Position, made: int) -> _Outcome:
        if position.won:
            return _Outcome(1, True)
        choices = list(wins.choices(position))
        chances = simple_player.chances([led_to for _move, led_to in choices])
        outcomes = [self._try(move, led_to, made + 1) for move, led_to in choices]
        weighed = list(zip(chances, outcomes, strict=True))
        favourites = [outcome for chance, outcome in weighed if chance == max(chances)]
        return _Outcome(
            sum(chance * outcome.chance for chance, outcome in weighed if outcome),
            all(outcome and outcome.obvious for outcome in favourites),
        )

    def _try(self, move: Move, position: Position, made: int) -> _Outcome | None:
        """None for a miss."""
        mark = wins.mark(pack(position), made)
        if mark not in self._seen:
            self._seen[mark] = None
            if self._wins_within(position, self.moves - made):
                self.branches.append((made, move))
                if len(self.branches) > _MOST_POSITIONS_A_MOVE * self.moves:
                    raise _Unsuitable
                self._seen[mark] = self.visit(position, made)
        return self._seen[mark]

    def _wins_within(self, position: Position, moves: int) -> bool:
        if position.won or not moves:
            return position.won
        win, proved = self._study.improve(position, moves + 1, self._allowance)
        if not proved:
            raise _Unsuitable
        return win is not None

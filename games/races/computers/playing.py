"""How a computer plays a deal. It knows nothing of the other racers.

It follows a shortest win, but is tempted by moves that look good to the simple player. It keeps
such a move if it can afford the waste, and otherwise goes on a little, stops, and undoes.
"""

import time
from collections.abc import Sequence
from math import exp, log
from random import Random
from typing import NamedTuple

from games import solver
from games.engine import CELLS, Move, Position, pack
from games.play import simple_player
from games.races.computers.levels import Level
from games.races.computers.script import RESIGN, UNDO, Script, Step

# Memory ends a hard search long before time does, so a busy machine writes the same script.
_BUDGET = solver.Budget(seconds=10, megabytes=1)

# Pauses, in multiples of the level's seconds for a move.
_FIRST_LOOK = 3.0
_OBVIOUS = 0.35
_FOR_SURPRISE = 0.3  # more for each factor of e by which the move is unlikely to be seen
_SECOND_THOUGHTS = 2.0
_ANOTHER_UNDO = 0.15
_DESPAIR = 5.0
_QUICKEST_MS = 350
# Spreads of a pause's logarithm: from move to move, and from game to game.
_JITTER = 0.35
_FORM = 0.42

_WHIMS = 0.08  # the chance of another move with no waste to spare, so that no two play alike
_MOST_TEMPTED = 0.7
_IN_SIGHT = 2  # with so few moves left, nothing tempts it
_LONGEST_DETOUR = 3


class _Choice(NamedTuple):
    move: Move
    position: Position
    chance: float  # that the simple player would choose it


class _Advice(NamedTuple):
    move: Move
    moves_left: int


def play(start: Position, shortest_win: Sequence[Move], level: Level, seed: str) -> Script:
    """The same arguments always give the same script."""
    return _Computer(start, shortest_win, level, Random(seed)).play()


class _Computer:
    def __init__(self, start: Position, win: Sequence[Move], level: Level, dice: Random) -> None:
        self.level, self.dice = level, dice
        self.plan = _plan(start, win)
        self.trail = [(start, 0)]  # the positions that stand, each with its count of moves
        self.seen = {start}
        self.steps = [Step(0, "deal", 0, pack(start))]
        self.seconds = level.seconds * exp(_FORM * max(-2, min(dice.gauss(), 2)))
        self.spare = round(level.waste * dice.uniform(0.5, 1.5))
        # How many cards it has home when it loses heart.
        self.last_hope = dice.randint(3, 20) if dice.random() < level.gives_up else None

    @property
    def position(self) -> Position:
        return self.trail[-1][0]

    def play(self) -> Script:
        while not self.position.won and self.steps[-1].do != RESIGN:
            self._take_a_turn()
            time.sleep(0)  # lets a thread that is storing someone's move have the interpreter
        return Script(tuple(self.steps))

    def _take_a_turn(self) -> None:
        best, moves_left = self.plan[self.position]
        choices, led_to = _choices(self.position), self.position.play(best).autoplay()[0]
        chance = next((each.chance for each in choices if each.position == led_to), 0.05)
        others = [each for each in choices if each.position != led_to]
        if self.last_hope and self.position.cards_home >= self.last_hope:
            self._wander(self._tempting(others))
            self._record(RESIGN, _DESPAIR)
            return
        if moves_left > _IN_SIGHT and (other := self._tempting(others)):
            strays = self.dice.random() < min(_WHIMS + 2 * self.spare / moves_left, _MOST_TEMPTED)
            if strays and self._affords(other, moves_left):
                self._make(other)
                return
            if self.dice.random() < self.level.slips * (3 if strays else 1):
                self._undo(self._wander(other))
        self._make(_Choice(best, led_to, chance))

    def _tempting(self, choices: list[_Choice]) -> _Choice | None:
        fresh = [each for each in choices if each.position not in self.seen]
        return self.dice.choices(fresh, [each.chance for each in fresh])[0] if fresh else None

    def _affords(self, choice: _Choice, moves_left: int) -> bool:
        """Whether it can spare what the move wastes. If so, its plan now starts after that move."""
        found = solver.shortest(choice.position, _BUDGET)
        if found.moves is None:
            return False
        waste = found.moves + (not choice.move.goes_home) - moves_left
        if waste > self.spare:
            return False
        self.spare -= waste
        self.plan = _plan(choice.position, found.line)
        return True

    def _wander(self, first: _Choice | None) -> int:
        """Makes a few moves with no plan, and says how many."""
        made, choice, length = 0, first, self.dice.randint(1, _LONGEST_DETOUR)
        while choice and not choice.position.won and made < length:
            self._make(choice)
            made, choice = made + 1, self._tempting(_choices(self.position))
        return made

    def _make(self, choice: _Choice) -> None:
        effort = _OBVIOUS - _FOR_SURPRISE * log(choice.chance)
        self.trail.append((choice.position, self.trail[-1][1] + (not choice.move.goes_home)))
        self.seen.add(choice.position)
        self._record(str(choice.move), effort + _FIRST_LOOK * (len(self.steps) == 1))

    def _undo(self, count: int) -> None:
        for undone in range(count):
            self.trail.pop()
            self._record(UNDO, _ANOTHER_UNDO if undone else _SECOND_THOUGHTS)

    def _record(self, do: str, effort: float) -> None:
        pause_ms = round(1000 * self.seconds * effort * self.dice.lognormvariate(0, _JITTER))
        at_ms = self.steps[-1].at_ms + max(pause_ms, _QUICKEST_MS)
        position, moves = self.trail[-1]
        self.steps.append(Step(at_ms, do, moves, pack(position)))


def _plan(position: Position, win: Sequence[Move]) -> dict[Position, _Advice]:
    """The solver sends cards home as soon as they can go, so autoplay never leaves this path."""
    plan, moves_left = {}, sum(not move.goes_home for move in win)
    for move in win:
        plan[position] = _Advice(move, moves_left)
        position, moves_left = position.play(move), moves_left - (not move.goes_home)
    return plan


def _choices(position: Position) -> list[_Choice]:
    """One free cell is as good as another, so only the first is offered."""
    spare_cells = [cell for cell, card in zip(CELLS, position.cells, strict=False) if card is None]
    moves = [move for move in position.legal_moves() if move.target not in spare_cells[1:]]
    positions = [position.play(move).autoplay()[0] for move in moves]
    chances = simple_player.chances(positions) if moves else []
    return list(map(_Choice, moves, positions, chances))

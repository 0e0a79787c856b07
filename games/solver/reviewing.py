"""Going over a finished game: where it was lost, and how far from a win each position was."""

from collections.abc import Sequence
from itertools import accumulate

from games.engine import Move, Position

from .allowance import Allowance
from .results import Budget, Outlook, Review, Solution, Verdict
from .spelling import spell
from .study import Study

# No position may take more than this part of the time left, so that a hard one starves no others.
_PER_POSITION = 0.4


class Reviewer:
    def __init__(self, start: Position, line: Sequence[Move], budget: Budget) -> None:
        self._allowance = Allowance.start(budget)
        self._line = line
        self._positions = list(accumulate(line, Position.play, initial=start))
        self._study = Study(start)
        self._outlooks = [Outlook(Verdict.UNKNOWN)] * len(self._positions)
        # The best win from each position, unless that begins with the move that was played.
        self._wins: dict[int, tuple[Move, ...]] = {}

    def review(self) -> Review:
        last_winnable, first_lost = self._bisect()
        for place in range(first_lost, len(self._positions)):
            self._outlooks[place] = Outlook(Verdict.UNWINNABLE, proved=True)
        if last_winnable is None:
            lost = first_lost == 0
            return Review(
                tuple(self._outlooks), 0 if lost else None, Solution(self._outlooks[0].verdict)
            )
        last, win = last_winnable
        solution = self._measure_all(last, win)
        lost_next = first_lost == last + 1 < len(self._positions)
        return Review(tuple(self._outlooks), first_lost if lost_next else None, solution)

    def _bisect(self) -> tuple[tuple[int, Solution] | None, int]:
        """The last position proved winnable, with a win, and the first proved lost.

        All before a winnable position are winnable, and all after a lost one are lost.
        """
        last_winnable, first_lost = None, len(self._positions)
        undecided = list(range(first_lost))
        middle = len(undecided) - 1
        while undecided:
            place = undecided[middle]
            found = self._study.solve(self._positions[place], self._turn())
            if found.verdict is Verdict.WINNABLE:
                last_winnable, undecided = (place, found), undecided[middle + 1 :]
            elif found.verdict is Verdict.UNWINNABLE:
                first_lost, undecided = place, undecided[:middle]
            elif self._allowance.expired:
                break
            else:
                del undecided[middle]
            middle = len(undecided) // 2
        return last_winnable, first_lost

    def _measure_all(self, last: int, win: Solution) -> Solution:
        """Work backwards, since each position can be won by the move played and the next's win."""
        assert win.moves is not None
        self._wins[last] = win.line
        self._outlooks[last] = Outlook(win.verdict, win.moves, False, next(iter(win.line), None))
        self._follow_the_game(last)
        # Par matters most, so the start goes first in case time runs out.
        self._measure(0)
        for place in range(last, -1, -1):
            if place < last:
                self._inherit(place)
            self._measure(place)
        start = self._outlooks[0]
        return Solution(start.verdict, self._best_line(), start.moves, start.proved)

    def _follow_the_game(self, last: int) -> None:
        for place in reversed(range(last)):
            self._inherit(place)

    def _inherit(self, place: int) -> None:
        move, here, after = self._line[place], self._outlooks[place], self._outlooks[place + 1]
        assert after.moves is not None
        moves = after.moves + (not move.goes_home)
        if not here.proved and (here.moves is None or moves <= here.moves):
            # Sending a card home never changes the distance to a win.
            self._outlooks[place] = Outlook(
                after.verdict, moves, after.proved and move.goes_home, move
            )
            self._wins.pop(place, None)

    def _measure(self, place: int) -> None:
        position, known = self._positions[place], self._outlooks[place]
        if known.proved or known.moves is None or self._allowance.expired:
            return
        win, proved = self._study.improve(position, known.moves, self._turn())
        if win is None:
            self._outlooks[place] = Outlook(known.verdict, known.moves, proved, known.best)
        else:
            self._wins[place] = line = spell(position, win.steps)
            self._outlooks[place] = Outlook(known.verdict, win.moves, proved, line[0])

    def _best_line(self) -> tuple[Move, ...]:
        place = min(self._wins)
        return (*self._line[:place], *self._wins[place])

    def _turn(self) -> Allowance:
        return self._allowance.share(_PER_POSITION)

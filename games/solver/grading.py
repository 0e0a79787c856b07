"""How hard a deal is."""

from bisect import bisect_right
from collections.abc import Iterable

from games.engine import MAX_CELLS, MIN_CELLS, Position, Rules

from .allowance import Allowance
from .results import DEFAULT_BUDGET, Assessment, Budget, Difficulty, Solution, Verdict
from .solving import study

# The lowest scores of a medium, a hard and an expert deal.
_THRESHOLDS = (21, 25, 29)
# In a search for a deal, no candidate gets more than this part of the time that is left.
_PER_CANDIDATE = 0.5


def grade(par: int, fewest_cells: int) -> Difficulty:
    """A deal scores its par, and one more for each cell that it needs beyond the first four.

    >>> grade(par=26, fewest_cells=6)
    <Difficulty.HARD: 'hard'>
    """
    return list(Difficulty)[bisect_right(_THRESHOLDS, par + fewest_cells - MIN_CELLS)]


def fewest_cells(position: Position, budget: Budget = DEFAULT_BUDGET) -> int | None:
    """The fewest cells, from 4 to 8, with which these cards can be won.

    None if eight are too few, or if the budget ran out.
    """
    study(position)
    return _fewest_cells(position, Allowance.start(budget))


def assess(position: Position, budget: Budget = DEFAULT_BUDGET) -> Assessment:
    """All that the site stores about a deal."""
    work, allowance = study(position), Allowance.start(budget)
    cells = _fewest_cells(position, allowance.share(0.5))
    return _assessment(position, work.shortest(position, allowance), cells)


def find_deal(
    rules: Rules,
    difficulty: Difficulty | None,
    candidates: Iterable[Position],
    budget: Budget = DEFAULT_BUDGET,
) -> tuple[int, Assessment] | None:
    """The index of the first candidate that is winnable, and proved to be of any grade asked for.

    The candidates must be dealt under `rules`. None if they or the budget run out.
    """
    allowance = None
    for index, position in enumerate(candidates):
        if position.rules != rules:
            raise ValueError(f"Candidate {index} was dealt under {position.rules}, not {rules}.")
        work = study(position)
        allowance = allowance or Allowance.start(budget)
        if allowance.expired:
            break
        turn = allowance.share(_PER_CANDIDATE)
        if work.verdict(position, turn) is not Verdict.WINNABLE:
            continue
        cells = _fewest_cells(position, turn)
        if difficulty is None:
            return index, _assessment(position, work.shortest(position, turn), cells)
        if cells is not None and work.par_is_among(position, _pars(difficulty, cells), turn):
            found = _assessment(position, work.shortest(position, allowance), cells)
            if found.solution.shortest:
                return index, found
    return None


def _pars(difficulty: Difficulty, cells: int) -> range:
    """The pars that earn a grade, for a deal that needs so many cells."""
    scores = (0, *_THRESHOLDS, 1000)
    place, extra = list(Difficulty).index(difficulty), cells - MIN_CELLS
    return range(scores[place] - extra, scores[place + 1] - extra)


def _fewest_cells(position: Position, allowance: Allowance) -> int | None:
    in_use = len(position.cells) - position.free_cells
    for cells in range(max(MIN_CELLS, in_use), MAX_CELLS + 1):
        verdict = study(position, cells).verdict(position, allowance)
        if verdict is not Verdict.UNWINNABLE:
            return cells if verdict is Verdict.WINNABLE else None
    return None


def _assessment(position: Position, solution: Solution, cells: int | None) -> Assessment:
    if solution.moves is None:
        return Assessment(solution, cells, None)
    return Assessment(solution, cells, grade(solution.moves, cells or len(position.cells)))

"""An exact solver for Eight Off. docs/programmer/solver.md explains it.

Every function is safe to call from several threads, and releases the GIL while it searches.
"""

from .cache import is_compiled
from .grading import assess, fewest_cells, find_deal, grade
from .memory import limit_memory
from .results import Assessment, Budget, Difficulty, Outlook, Review, Solution, Verdict
from .solving import review, shortest, shortest_after, solve, warm

__all__ = [
    "Assessment",
    "Budget",
    "Difficulty",
    "Outlook",
    "Review",
    "Solution",
    "Verdict",
    "assess",
    "fewest_cells",
    "find_deal",
    "grade",
    "is_compiled",
    "limit_memory",
    "review",
    "shortest",
    "shortest_after",
    "solve",
    "warm",
]

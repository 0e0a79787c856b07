"""Write the patterns that a daily deal is cut from while the solver is compiling.

Run `python -m games.daily.write_patterns` after changing the scores. It always picks the same.
"""

import random
from pathlib import Path

from games.engine import MAX_DEAL, deal
from games.solver import Budget, assess

PATTERNS = Path(__file__).with_name("patterns.txt")
SHUFFLES = 4000


def main() -> None:
    lines = ["# number, par, fewest cells\n"]
    for number in random.Random("daily").sample(range(1, MAX_DEAL), SHUFFLES):
        found = assess(deal(number), Budget(seconds=600))
        if found.solution.shortest and found.fewest_cells:
            lines.append(f"{number} {found.solution.moves} {found.fewest_cells}\n")
    PATTERNS.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

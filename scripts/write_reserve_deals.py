"""Write the deals that browsers keep in hand, and that the site deals when its stock runs out.

Run `python -m scripts.write_reserve_deals` after changing the grades. It always picks the same.
"""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from games.engine import MAX_CELLS, MAX_DEAL, MIN_CELLS, STANDARD, Rules, deal
from games.solver import Budget, Difficulty, assess

RESERVE = Path(__file__).parent.parent / "games" / "play" / "reserve_deals.txt"
HEADING = "# number, cells, any card, grade, par\n"


def reserve_lines(rules: Rules, per_grade: int) -> Iterator[str]:
    numbers = random.Random(f"{rules.cells} {rules.any_card}")
    wanted = Counter(dict.fromkeys(Difficulty, per_grade))
    while wanted.total():
        number = numbers.randint(1, MAX_DEAL)
        found = assess(deal(number, rules), Budget(seconds=600))
        if found.difficulty and found.solution.shortest and wanted[found.difficulty]:
            wanted[found.difficulty] -= 1
            facts = f"{found.difficulty} {found.solution.moves}"
            yield f"{number} {rules.cells} {rules.any_card:d} {facts}\n"


def main() -> None:
    lines: list[str] = []
    for any_card in (False, True):
        for cells in range(MAX_CELLS, MIN_CELLS - 1, -1):
            rules = Rules(cells, any_card)
            lines += reserve_lines(rules, per_grade=250 if rules == STANDARD else 100)
    RESERVE.write_text(HEADING + "".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

"""Write the puzzles that every new site starts with. It takes about two minutes.

Run `python -m games.puzzles.write_shipped`.
A site keeps the puzzles that it has, but a link to one that
leaves the file will not open on a new site.
"""

from pathlib import Path
from random import Random

from tqdm import trange

from games.puzzles.making import LENGTHS, make_puzzle

SHIPPED = Path(__file__).with_name("shipped.txt")
COUNT = 180 * len(LENGTHS)


def main() -> None:
    drafts = (make_puzzle(Random(n), LENGTHS[n % len(LENGTHS)]) for n in trange(COUNT))
    lines = [" ".join(map(str, draft)) + "\n" for draft in drafts]
    SHIPPED.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

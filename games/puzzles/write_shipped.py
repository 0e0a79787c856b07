"""Write the puzzles that every new site starts with. It takes about two minutes.

Run `python -m games.puzzles.write_shipped`.
A site keeps the puzzles that it has, but a link to one that
leaves the file will not open on a new site.
"""

from collections.abc import Iterable
from pathlib import Path
from random import Random

from tqdm import trange

from games.puzzles.making import LENGTHS, Draft, make_puzzle

SHIPPED = Path(__file__).with_name("shipped.txt")
COUNT = 180 * len(LENGTHS)
UNRATED = Path(__file__).with_name("unrated.txt")
UNRATED_LENGTHS = [2] * 10 + [3] * 20 + [4] * 20 + [5] * 10


def main() -> None:
    write(SHIPPED, (make_puzzle(Random(n), LENGTHS[n % len(LENGTHS)]) for n in trange(COUNT)))
    write_unrated()


def write_unrated() -> None:
    drafts = (make_puzzle(Random(f"unrated {n}"), moves) for n, moves in enumerate(UNRATED_LENGTHS))
    write(UNRATED, sorted(drafts, key=lambda draft: draft.rating))


def write(path: Path, drafts: Iterable[Draft]) -> None:
    lines = [" ".join(map(str, draft)) + "\n" for draft in drafts]
    path.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()

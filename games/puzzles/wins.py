"""A puzzle's shortest wins, in the form that is stored and the form that judges a move.

They are stored as a tree, depth first. "1:4f 2:b7 1:2a" has two first moves, and b7 follows 4f.
A position that several orders of moves reach is in the tree once.
"""

from base64 import b64encode
from collections.abc import Container, Iterable, Iterator
from hashlib import blake2b

from games.engine import CELLS, COLUMNS, Move, Position, pack


def mark(board: str, moves: int) -> str:
    """A short name for a packed position after so many moves, whatever the order of its piles.

    Once autoplay has run, the columns decide which cards are home and which are in cells.
    """
    columns = "/".join(sorted(board.split("/")[: len(COLUMNS)]))
    return b64encode(blake2b(f"{moves}/{columns}".encode(), digest_size=6).digest()).decode()


def marks_of(start: Position, tree: str) -> list[str]:
    """The mark of each position in the tree."""
    path, marks = [start], [mark(pack(start), 0)]
    for branch in tree.split():
        place, move = branch.split(":")
        path[int(place) :] = [after(path[int(place) - 1], Move.parse(move))]
        marks.append(mark(pack(path[-1]), int(place)))
    return marks


def as_tree(branches: Iterable[tuple[int, Move]]) -> str:
    return " ".join(f"{place}:{move}" for place, move in branches)


def after(position: Position, move: Move) -> Position:
    return position.play(move).autoplay()[0]


def choices(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each move and where it leads. Which free cell or empty column takes a card is no choice."""
    free = [name for name, card in zip(CELLS, position.cells, strict=False) if card is None]
    empty = [name for name, cards in zip(COLUMNS, position.columns, strict=True) if not cards]
    spare = {*free[1:], *empty[1:]}
    for move in position.legal_moves():
        if move.target not in spare:
            yield move, after(position, move)


def finish(position: Position, made: int, marks: Container[str]) -> list[Move]:
    """The rest of a shortest win, from a position that is on one after `made` moves."""
    line: list[Move] = []
    while not position.won:
        made += 1
        move, position = next(
            (move, led_to)
            for move, led_to in choices(position)
            if mark(pack(led_to), made) in marks
        )
        line.append(move)
    return line

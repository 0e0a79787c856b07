"""Turning a search's steps into moves, each of which the engine checks."""

from collections.abc import Iterable, Iterator

from games.engine import CELLS, COLUMNS, DECK, Card, Move, Position

from .kernel.bits import card_at
from .kernel.steps import STEP, TO_CELLS, TO_PARENT


def spell(position: Position, steps: Iterable[int], *, laying: bool = False) -> Iterator[Move]:
    """With `laying`, every cell's card that can go on its parent does so before each step."""
    position, sent_home = position.autoplay()
    yield from sent_home
    for step in steps:
        while laying and (lay := _next_lay(position)):
            position = position.play(lay)
            yield lay
        target, place = divmod(step, STEP)
        for move in _moves(position, DECK[card_at(place)], target):
            position = position.play(move)
            yield move
        position, sent_home = position.autoplay()
        yield from sent_home


def count_moves(line: Iterable[Move]) -> int:
    return sum(not move.goes_home for move in line)


def _moves(position: Position, card: Card, target: int) -> list[Move]:
    source, length = _locate(position, card)
    if target == TO_CELLS:
        free = [name for name, held in zip(CELLS, position.cells, strict=False) if held is None]
        return [Move(source, free[index]) for index in range(length)]
    if target == TO_PARENT:
        return [Move(source, _locate(position, DECK[card + 4])[0])]
    return [Move(source, COLUMNS[position.columns.index(())], length)]


def _locate(position: Position, card: Card) -> tuple[str, int]:
    """The card's pile, and how many cards move with it."""
    for name, column in zip(COLUMNS, position.columns, strict=True):
        if card in column:
            return name, len(column) - column.index(card)
    return CELLS[position.cells.index(card)], 1


def _next_lay(position: Position) -> Move | None:
    for name, column in zip(COLUMNS, position.columns, strict=True):
        if column and column[-1] - 4 in position.cells:
            return Move(CELLS[position.cells.index(column[-1] - 4)], name)
    return None

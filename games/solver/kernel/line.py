"""Playing a search's steps out on a board, to get the moves that a player would make.

A move is written as (source * TARGETS + target) * LENGTHS + length.
"""

from typing import NamedTuple

from .bits import card_at
from .board import BOARD, END, FIRST_CELL, PILES, Board, height
from .native import WORD, Words, entry, inner
from .steps import STEP, TO_CELLS, TO_EMPTY, TO_PARENT

HOME, TARGETS, LENGTHS = PILES, PILES + 1, 14
# Before a step, eight cards may be laid. The step may then park eight, and move one more.
MOST_MOVES_A_STEP = 17


class _Replay(NamedTuple):
    board: Board
    # Each card's pile, or HOME, and each pile's height.
    piles: Words
    heights: Words
    # The number of moves so far, and then the moves.
    line: Words


SCRATCH = 52 + PILES


@inner
def _carry(replay: _Replay, source: int, target: int, length: int) -> None:
    board, piles, heights, line = replay
    line[0] += 1
    spelt_length = length if target < FIRST_CELL and not heights[target] else 1
    line[line[0]] = (source * TARGETS + target) * LENGTHS + spelt_length
    heights[source] -= length
    for depth in range(heights[source], heights[source] + length):
        piles[board[source, depth]] = target
        if target != HOME:
            board[target, heights[target]] = board[source, depth]
            heights[target] += 1


@inner
def _exposed(replay: _Replay, pile: int) -> int:
    return replay.board[pile, replay.heights[pile] - 1] if replay.heights[pile] else END


@inner
def _send_home(replay: _Replay) -> None:
    pile = 0
    while pile < PILES:
        card = _exposed(replay, pile)
        if card != END and (card < 4 or replay.piles[card - 4] == HOME):
            _carry(replay, pile, HOME, 1)
            pile = 0
        else:
            pile += 1


@inner
def _lay_all(replay: _Replay) -> None:
    for column in range(FIRST_CELL):
        child = _exposed(replay, column) - 4
        while child >= 0 and FIRST_CELL <= replay.piles[child] < HOME:
            _carry(replay, replay.piles[child], column, 1)
            child -= 4


@inner
def _first_empty(replay: _Replay, pile: int) -> int:
    while replay.heights[pile]:
        pile += 1
    return pile


@inner
def _park(replay: _Replay, source: int, cards: int) -> None:
    for _ in range(cards):
        _carry(replay, source, _first_empty(replay, FIRST_CELL), 1)


@inner
def _uncover(replay: _Replay, card: int) -> int:
    """Park all that lies above the card and its riders, and say how many those are together."""
    pile, depth, length = replay.piles[card], 0, 1
    cards, stop = replay.board[pile], replay.heights[pile]
    while cards[depth] != card:
        depth += 1
    while depth + length < stop and cards[depth + length] == card - 4 * length:
        length += 1
    _park(replay, pile, stop - depth - length)
    return length


@inner
def _play_step(replay: _Replay, card: int, target: int) -> None:
    if target == TO_PARENT:
        _uncover(replay, card + 4)
    length, source = _uncover(replay, card), replay.piles[card]
    if target == TO_CELLS:
        _park(replay, source, length)
    elif target == TO_PARENT:
        _carry(replay, source, replay.piles[card + 4], length)
    elif target == TO_EMPTY:
        _carry(replay, source, _first_empty(replay, 0), length)


@entry(WORD, BOARD, WORD[::1], WORD, WORD[::1], WORD[::1])
def write_line(board: Board, steps: Words, laying: int, scratch: Words, line: Words) -> int:
    """Write the moves from line[1] on, and return how many. This uses up the board."""
    replay = _Replay(board, scratch[:52], scratch[52:], line)
    for card in range(52):
        replay.piles[card] = HOME
    for pile in range(PILES):
        replay.heights[pile] = height(board, pile)
        for depth in range(replay.heights[pile]):
            replay.piles[board[pile, depth]] = pile
    line[0] = 0
    _send_home(replay)
    for step in steps:
        if laying:
            _lay_all(replay)
        _play_step(replay, card_at(step % STEP), step // STEP)
        _send_home(replay)
    return int(line[0])

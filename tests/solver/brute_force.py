"""A slow, plain search through the engine, and random positions that are small enough for it."""

import heapq
import itertools
from functools import cache

from games.engine import Card, Position


class TooLarge(Exception):
    pass


def brute_force_par(start, most_positions, *, autoplay):
    """The fewest moves that win, or None. Tries every legal move in each position it takes up."""
    order, waiting, done = itertools.count(), [(0, 0, 0, start)], set()
    while waiting:
        _, _, moves, position = heapq.heappop(waiting)
        if autoplay:
            position = position.autoplay()[0]
        if position.won:
            return moves
        outline = frozenset(position.columns), frozenset(position.cells)
        if outline in done:
            continue
        done.add(outline)
        if len(done) > most_positions:
            raise TooLarge
        for move in _distinct_moves(position):
            after, spent = position.play(move), moves + (not move.goes_home)
            least = spent + sum(map(_runs_that_must_move, after.columns))
            heapq.heappush(waiting, (least, -next(order), spent, after))
    return None


@cache
def _runs_that_must_move(column):
    """A run above a lower card of its suit takes a move, and no move shifts two runs."""
    return sum(
        not card.builds_on(column[depth - 1])
        and any(lower.suit == card.suit and lower < card for lower in column[:depth])
        for depth, card in enumerate(column)
    )


def _distinct_moves(position):
    """Which free cell or empty column a card goes to makes no difference. Home comes last."""
    moves = sorted(position.legal_moves().items(), key=lambda pair: pair[0].goes_home)
    return {(card, _kind_of_target(position, move)): move for move, card in moves}.values()


def _kind_of_target(position, move):
    if move.target.isdigit():
        return position.columns[int(move.target) - 1]
    return move.goes_home


def random_position(chance, rules, cards):
    """So many cards in play, mostly in runs and with few free cells, so that room is tight."""
    foundations = [13] * 4
    for _ in range(cards):
        foundations[chance.choice([suit for suit in range(4) if foundations[suit]])] -= 1
    runs = _cut_into_runs(chance, foundations)
    chance.shuffle(runs)
    cells = []
    for _ in range(rules.cells - chance.choice([0, 1, 1, 2, 3])):
        if len(runs) > 1:
            cells.append(runs[-1].pop())
            runs = [run for run in runs if run]
    cells += [None] * (rules.cells - len(cells))
    columns, used = [()] * 8, chance.choice([3, 6, 7, 8, 8, 8])
    for index, run in enumerate(runs):
        columns[index if index < used else chance.randrange(used)] += tuple(run)
    chance.shuffle(cells)
    chance.shuffle(columns)
    return Position(tuple(columns), tuple(cells), tuple(foundations), rules.any_card)


def _cut_into_runs(chance, foundations):
    runs, stickiness = [], chance.choice([0, 0.2, 0.4, 0.6])
    for suit, top in enumerate(foundations):
        for rank in range(13, top, -1):
            if rank == 13 or chance.random() >= stickiness:
                runs.append([])
            runs[-1].append(Card.of(rank, suit))
    return runs

"""Putting a win's moves in an order that goes for one card at a time.

The solver's line often digs a little in one column and then a little in another. The same moves
can usually be played so that one card, the goal, goes home before work on the next begins.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from games.analysis.steps import Step, steps_of
from games.engine import Card, Move, Position

Line = tuple[Move, ...]

# These bound the work. A goal that takes more is given up, or left in the solver's order.
_MOST_MOVES = 16
_MOST_TRIES = 300


def goal_of(position: Position, line: Sequence[Move]) -> Card:
    """The first card that a winning line sends home."""
    return next(step.card for step in steps_of(position, line) if step.place == "home")


def straight_to(goal: Card, position: Position, line: Line) -> Line | None:
    """The same win, with `goal` the next card home and as few moves before it as can be.

    None if no such order was found. Here the first move can wait:

    >>> from games.engine import deal, format_line, parse_line
    >>> format_line(straight_to(Card.parse("AC"), deal(1), parse_line("7e 6f 6g 6h 6h gh")))
    '6e 6f 6h 6h fh 7f'
    """
    steps = list(steps_of(position, line))
    if Step(goal, "home") not in steps or line[0].goes_home:
        return None
    cut = steps.index(Step(goal, "home"))
    early, late = _counted(steps[:cut]), _counted(steps[cut:])
    if len(early) > _MOST_MOVES:
        return None
    end = position.play_line(line).foundations
    for chosen, sent_home in islice(_openings(position, early), _MOST_TRIES):
        if sent_home == goal:
            order = [*chosen, *(place for place in range(len(early)) if place not in chosen)]
            found = _spelt(position, [*(early[place] for place in order), *late])
            if found and position.play_line(found).foundations == end:
                return found
    return None


def _counted(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.place != "home"]


def _openings(start: Position, steps: Sequence[Step]) -> Iterator[tuple[list[int], Card | None]]:
    """Each way to play some of the steps in order, the fewest first, until a card goes home.

    Each comes as the indexes of those steps, with the card that the last one frees, if any.
    """
    waiting: deque[tuple[list[int], Position]] = deque([([], start)])
    while waiting:
        chosen, position = waiting.popleft()
        for place in range(chosen[-1] + 1 if chosen else 0, len(steps)):
            if move := steps[place].move_in(position):
                after = position.play(move)
                homes = after.autoplay()[1]
                yield [*chosen, place], goal_of(after, homes) if homes else None
                if not homes:
                    waiting.append(([*chosen, place], after))


def _spelt(position: Position, steps: Sequence[Step]) -> Line | None:
    """The steps as moves, each with the cards that then go home. None if one cannot be played."""
    line: list[Move] = []
    for step in steps:
        move = step.move_in(position)
        if move is None:
            return None
        position, homes = position.play(move).autoplay()
        line += move, *homes
    return tuple(line)

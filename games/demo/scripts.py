"""How a simulated player plays: which commands, and how long before each."""

from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from itertools import accumulate
from random import Random
from typing import NamedTuple

from django.db import transaction

from games import solver
from games.analysis import advice
from games.engine import Move, Position, parse_line
from games.models import Event, Game
from games.play import clock, kinds
from games.play.apply import Entry, Step, apply_command
from games.play.messages import Command

_BUDGET = solver.Budget(seconds=1)
_MOST_COMMANDS = 150
_HEARTBEAT = timedelta(seconds=5)


class Style(NamedTuple):
    """Pauses are in seconds. The chances are for each move."""

    first_look: Callable[[Random], float]
    pause: Callable[[Random], float]
    strays: float = 0
    hints: float = 0


def _person(seconds: float, strays: float, hints: float = 0) -> Style:
    def pause(dice: Random) -> float:
        return 0.6 + seconds * dice.lognormvariate(0, 0.8)

    return Style(lambda dice: dice.uniform(15, 60), pause, strays, hints)


EXPERT = _person(4, strays=0.08)
REGULAR = _person(3, strays=0.2)
BEGINNER = _person(5, strays=0.35, hints=0.02)
# One for each kind of flag.
RACER = Style(lambda dice: dice.uniform(0.5, 1), lambda dice: dice.uniform(0.1, 0.5))
METRONOME = Style(lambda dice: 20, lambda dice: dice.uniform(4.95, 5.05))
COPYIST = Style(lambda dice: dice.uniform(2, 4), lambda dice: dice.uniform(0.8, 3))


def play(game: Game, style: Style, dice: Random) -> list[Entry]:
    """Plays a fresh game to its end, in memory, and returns its log."""
    log: list[Entry] = []
    steps: dict[int, Step] = {}
    for command in _commands(game, style, dice):
        pause = style.pause if log else style.first_look
        now = game.touched_at + timedelta(seconds=pause(dice))
        while now - game.touched_at > _HEARTBEAT:
            clock.touch(game, game.touched_at + _HEARTBEAT)
        entry = apply_command(game, command, now, lambda _game, cursor: steps[cursor])
        if entry.do in Event.STEPS:
            steps[entry.cursor] = Step(entry.board, entry.moves)
        log.append(entry)
    return log


def play_and_store(game: Game, style: Style, dice: Random) -> None:
    log = play(game, style, dice)
    with transaction.atomic():
        game.save()
        Event.objects.bulk_create(Event(**entry._asdict()) for entry in log)


def _commands(game: Game, style: Style, dice: Random) -> Iterator[Command]:
    """Follows the solver, strays now and then, and undoes or resigns when that loses.

    The caller applies each command to the game before asking for the next.
    """
    plan = _plan(game.deal.start, parse_line(game.deal.solution))
    may_undo = "undo" not in kinds.of(game).refused
    while not game.final:
        position = game.position
        if position not in plan:
            plan |= _plan(position, solver.shortest(position, _BUDGET).line)
        if position not in plan:
            takes_it_back = may_undo and game.cursor and dice.random() > 2 * style.strays
            yield _command(game, "undo" if takes_it_back else "resign")
        elif game.version > _MOST_COMMANDS:
            yield _command(game, "resign")
        elif dice.random() < style.hints:
            hint = advice.consult(game, _command(game, "hint"))
            yield hint.result()
        elif dice.random() < style.strays:
            yield _command(game, "move", dice.choice(list(position.legal_moves())))
            if may_undo and not game.final and dice.random() < style.strays:
                yield _command(game, "undo")
        else:
            yield _command(game, "move", plan[position])


def _plan(position: Position, line: Sequence[Move]) -> dict[Position, Move]:
    return dict(zip(accumulate(line, Position.play, initial=position), line, strict=False))


def _command(game: Game, do: str, move: Move | None = None) -> Command:
    return Command(f"simulated-{game.version}", game.version, do, move)

"""Reading a game's log."""

from collections.abc import Iterable
from typing import Any

from games.engine import Move, parse_line
from games.models import Event, Game
from games.play.apply import Step


def find_step(game: Game, cursor: int) -> Step:
    """A new move overwrites the steps beyond the cursor, so the latest at each place stands."""
    steps = Event.objects.filter(game=game, do__in=Event.STEPS, cursor=cursor)
    return Step(*steps.order_by("-version").values_list("board", "moves")[0])


def stored_hint(game: Game, command_id: str | None) -> dict[str, Any] | None:
    hints = Event.objects.filter(game=game, command_id=command_id, do="hint")
    return hints.values_list("detail", flat=True).first()


def last_hint(game: Game) -> dict[str, Any] | None:
    hints = Event.objects.filter(game=game, do="hint").order_by("-version")
    return hints.values_list("detail", flat=True).first()


def events_of(game: Game) -> list[Event]:
    """The log up to the version in hand, oldest first."""
    return list(game.events.filter(version__lte=game.version).order_by("version"))


def standing_steps(game: Game, events: Iterable[Event] | None = None) -> list[Event]:
    """The steps that stand after undoing. Pass the log, in order, if it is already loaded."""
    return steps_in_reach(game, events)[: game.cursor]


def steps_in_reach(game: Game, events: Iterable[Event] | None = None) -> list[Event]:
    """The steps that stand, then those that redo would replay."""
    reach = game.cursor + game.redoable
    if not reach:
        return []
    log = events_of(game) if events is None else events
    steps = {event.cursor: event for event in log if event.do in Event.STEPS}
    return [steps[cursor] for cursor in range(1, reach + 1)]


def line_of(game: Game, events: Iterable[Event] | None = None) -> tuple[Move, ...]:
    """The line: the moves that stand, with every foundation move spelt out."""
    steps = standing_steps(game, events)
    return parse_line(" ".join(f"{step.move} {step.auto}" for step in steps))

"""How much of a computer's game may be shown at a given moment."""

from datetime import datetime, timedelta
from typing import Any

from games.models import Race, Status
from games.races.computers.script import Script

_MILLISECOND = timedelta(milliseconds=1)


def progress(script: Script, race: Race, until: datetime) -> dict[str, Any]:
    """The fields of a Seat, with nothing in them that happens after `until` or the time limit."""
    assert race.starts_at is not None
    clock_ms = (min(until, race.closes_at) - race.starts_at) // _MILLISECOND
    steps = script.until(clock_ms)
    if not steps:  # the countdown, during which even the deal is secret
        return {}
    shown = {"steps": steps, "board": steps[-1].board, "moves": steps[-1].moves, "void": False}
    has_ended = len(steps) == len(script.steps)
    if not has_ended and until < race.closes_at:
        next_step_at = race.starts_at + script.steps[len(steps)].at_ms * _MILLISECOND
        return shown | {"status": Status.PLAYING, "final": False, "next_step_at": next_step_at}
    clock_ms = steps[-1].at_ms if has_ended else clock_ms
    return shown | {
        "status": Status.WON if has_ended and script.wins else Status.LOST,
        "final": True,
        "ended_at": race.starts_at + clock_ms * _MILLISECOND,
        "clock_ms": clock_ms,
    }

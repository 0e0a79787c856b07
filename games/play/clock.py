"""A game's clock: it counts while a page shows the game, or always if its kind says so."""

from datetime import datetime, timedelta

from games.models import Game
from games.play import kinds

# Two missed heartbeats. A page that vanishes without a word is charged no more than this.
LONGEST_SILENCE = timedelta(seconds=10)
_MILLISECOND = timedelta(milliseconds=1)


def reading(game: Game, now: datetime, reported: int = 0) -> int:
    """The milliseconds on the clock.

    A page that played on offline reports its own. That can only add time, up to the game's age.
    """
    if game.final:
        return game.clock_ms
    if kinds.of(game).clock_never_stops:
        return max((min(now, game.deadline) - game.created_at) // _MILLISECOND, game.clock_ms)
    counted = game.clock_ms
    if game.on_screen and not game.ending and now > game.touched_at:
        counted += min(now - game.touched_at, LONGEST_SILENCE) // _MILLISECOND
    return max(counted, min(reported, age(game, now))) if reported > counted else counted


def age(game: Game, now: datetime) -> int:
    return (now - game.created_at) // _MILLISECOND


def played_at(game: Game, now: datetime, ago_ms: int) -> datetime:
    """When a command that waited in a browser was given. A contest goes by its arrival."""
    if not ago_ms or kinds.of(game).clock_never_stops:
        return now
    return now - min(ago_ms, age(game, now)) * _MILLISECOND


def is_running(game: Game, now: datetime) -> bool:
    if game.final or kinds.of(game).clock_never_stops:
        return not game.final
    return game.on_screen and not game.ending and now - game.touched_at < LONGEST_SILENCE


def touch(game: Game, now: datetime, *, on_screen: bool = True, reported: int = 0) -> None:
    """Bring the clock up to now, and note whether it counts from here."""
    game.clock_ms = reading(game, now, reported)
    game.touched_at = now
    game.on_screen = on_screen


def as_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

"""Every column that an export of games may have, for a player's own and for the admin's."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, tzinfo
from operator import attrgetter
from typing import Any

from django.utils import timezone

from games.core.downloads import csv_lines
from games.models import Game
from games.play import clock

# Any other column is the game's attribute of that name.
_READERS: dict[str, Callable[[Game], Any]] = {
    "player": lambda game: str(game.player),
    "dealt_at": attrgetter("created_at"),
    "deal": attrgetter("deal.number"),
    "daily": attrgetter("daily_id"),
    **{name: attrgetter(f"deal.{name}") for name in ("cells", "any_card", "par", "par_proved")},
    "difficulty": lambda game: game.deal.difficulty or None,
    "ending": lambda game: game.ending or None,
    "seconds": lambda game: clock.reading(game, timezone.now()) / 1000,
    "flagged": lambda game: hasattr(game, "flag"),
    "starred": lambda game: hasattr(game, "star"),
    "note": lambda game: (game.star.note or None) if hasattr(game, "star") else None,
    "void_reason": lambda game: game.void_reason if game.void else None,
}


def summary(game: Game, columns: Sequence[str], zone: tzinfo) -> dict[str, Any]:
    return {name: _value(game, name, zone) for name in columns}


def as_csv(pages: Iterable[list[Game]], columns: Sequence[str], zone: tzinfo) -> Iterator[bytes]:
    yield csv_lines([columns])
    for games in pages:
        yield csv_lines(summary(game, columns, zone).values() for game in games)


def _value(game: Game, name: str, zone: tzinfo) -> Any:
    value = _READERS[name](game) if name in _READERS else getattr(game, name)
    if isinstance(value, datetime):
        return value.astimezone(zone).isoformat(timespec="seconds")
    return value

"""Who is in a race, who hosts it, and who stands where. All of it is derived, and none stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from games.core.names import not_banned
from games.core.results import shared_ranks
from games.engine import unpack
from games.models import RaceSeat, Status
from games.races.terms import AWAY_AFTER

Role = RaceSeat.Role


class Seat(NamedTuple):
    """A RaceSeat with how its game stands. The fields from `game` on are None before the start."""

    id: int
    race: str
    player: int
    role: str
    is_founder: bool
    seen_at: datetime
    game: str | None
    board: str | None
    moves: int | None
    status: str | None
    final: bool | None
    void: bool | None
    ended_at: datetime | None
    clock_ms: int | None

    @property
    def home(self) -> int:
        return _cards_home(self.board) if self.board else 0

    @property
    def has_won(self) -> bool:
        return self.status == Status.WON

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.final

    @property
    def result(self) -> tuple[object, ...]:
        """The lower the better. Wins that share a commit share a time, so moves part them."""
        return (0, self.ended_at, self.moves, self.id) if self.has_won else (1, -self.home)


class Standing(NamedTuple):
    seat: Seat
    place: int | None  # None for a void result, and until it is certain


_OWN = ("id", "race", "player", "role", "is_founder", "seen_at", "game")
_COLUMNS = (*_OWN, *(f"game__{name}" for name in Seat._fields[len(_OWN) :]))


def read(**conditions: object) -> list[Seat]:
    """In the order of joining. A banned player has no seat for as long as the ban lasts."""
    rows = RaceSeat.objects.filter(not_banned(), **conditions).order_by("id")
    return [Seat(*row) for row in rows.values_list(*_COLUMNS)]


def by_race(seats: Iterable[Seat]) -> defaultdict[str, list[Seat]]:
    races = defaultdict(list)
    for seat in seats:
        races[seat.race].append(seat)
    return races


def racers(seats: Iterable[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.role == Role.RACING]


def present(seats: Iterable[Seat]) -> list[Seat]:
    """Measured from the last one seen, so that a server which was down sends nobody away."""
    members = [seat for seat in seats if seat.role != Role.REMOVED]
    latest = max((seat.seen_at for seat in members), default=None)
    return [seat for seat in members if latest and latest - seat.seen_at < AWAY_AFTER]


def host(seats: Iterable[Seat]) -> Seat | None:
    """Whoever opened the race, or while they are gone, the first to have joined."""
    return min(present(seats), key=lambda seat: (not seat.is_founder, seat.id), default=None)


def standings(seats: Iterable[Seat]) -> list[Standing]:
    """The racers, best first. A winner has a place at once, and the rest when all have finished."""
    dealt = [seat for seat in seats if seat.game]
    ranked = sorted((seat for seat in dealt if not seat.void), key=lambda seat: seat.result)
    is_over = not any(seat.is_playing for seat in dealt)
    places = shared_ranks(seat.result for seat in ranked)
    return [
        *(
            Standing(seat, place if is_over or seat.has_won else None)
            for seat, place in zip(ranked, places, strict=True)
        ),
        *(Standing(seat, None) for seat in dealt if seat.void),
    ]


def best_places(seats: Iterable[Seat]) -> dict[int, int]:
    """By player, for one race."""
    return {seat.player: place for seat, place in reversed(standings(seats)) if place}


def scores(seats: Sequence[Seat]) -> Counter[int]:
    """By player, over any number of races: a point for each racer who was placed below them."""
    points: Counter[int] = Counter()
    for race in by_race(seats).values():
        places = best_places(race)
        for player, place in places.items():
            points[player] += sum(other > place for other in places.values())
    return points


@lru_cache(maxsize=4096)  # between two readings of a race, few of its boards change
def _cards_home(board: str) -> int:
    return unpack(board).cards_home

"""Who is in a race, who hosts it, and who stands where. All of it is derived, and none stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import int_to_base36

from games.core.names import not_banned
from games.core.results import shared_ranks
from games.engine import unpack
from games.models import Race, RaceSeat, Status
from games.races.computers import revealing
from games.races.computers.script import Script, Step
from games.races.constants import AWAY_AFTER, FEWEST_RACERS, HOST_AWAY_AFTER, WAIT_FOR_RACERS

Role = RaceSeat.Role


class Seat(NamedTuple):
    """A RaceSeat with how its game stands. The fields from `board` on are None until it has cards.

    A computer has no `game`, and its script gives those fields. It has no player either, so its
    `player` is a negative number, which stands for it in every round.
    """

    id: int
    race: str
    player: int
    role: str
    is_founder: bool
    seen_at: datetime
    computer: int | None  # its level
    rating: float | None
    game: str | None
    board: str | None
    moves: int | None
    status: str | None
    final: bool | None
    void: bool | None
    ended_at: datetime | None
    clock_ms: int | None
    # A computer's alone.
    twin: int = 1  # it is the first of its level in the race, or the second, and so on
    lacks_script: bool = False
    steps: tuple[Step, ...] = ()  # those that it has taken
    next_step_at: datetime | None = None

    @property
    def has_cards(self) -> bool:
        return self.board is not None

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
    def is_awaited(self) -> bool:
        """A racer who has not been sent the cards."""
        return self.role == Role.RACING and self.game is None

    @property
    def review_address(self) -> str:
        return f"/races/{self.race}/computers/{self.id}" if self.computer else f"/games/{self.game}"

    @property
    def promised_game(self) -> str:
        """The id that this seat's game will have. Nobody else can work it out."""
        digest = salted_hmac("race seat", f"{self.race}:{self.id}", algorithm="sha256").digest()
        return int_to_base36(int.from_bytes(digest))[-16:]

    @property
    def result(self) -> tuple[object, ...]:
        """The lower the better. Wins that share a commit share a time, so moves part them."""
        return (0, self.ended_at, self.moves, self.id) if self.has_won else (1, -self.home)


class Standing(NamedTuple):
    seat: Seat
    place: int | None  # None for a void result, and until it is certain


_OWN = ("id", "race", "player", "role", "is_founder", "seen_at", "computer", "rating", "game")
_OF_THE_GAME = ("board", "moves", "status", "final", "void", "ended_at", "clock_ms")
_COLUMNS = (*_OWN, *(f"game__{name}" for name in _OF_THE_GAME))


def in_lobby(now: datetime) -> Q:
    return Q(race__starts_at=None, race__closes_at__gt=now) & ~Q(role=Role.REMOVED)


def awaited(now: datetime) -> Q:
    """Racers without cards, from the countdown to the time limit."""
    return Q(role=Role.RACING, game=None, race__starts_at__isnull=False, race__closes_at__gt=now)


def in_the_running(now: datetime) -> Q:
    """Racers that their race is waiting for: to finish, or for a short while to arrive."""
    arriving = awaited(now) & Q(race__starts_at__gt=now - WAIT_FOR_RACERS)
    return arriving | Q(game__final=False, race__closes_at__gt=now)


def read(*which: Q, **conditions: object) -> list[Seat]:
    """In the order of joining. A banned player has no seat for as long as the ban lasts.

    Ask for whole races, or else for players: what a computer shows depends on everyone in its race.
    """
    rows = RaceSeat.objects.filter(not_banned(), *which, **conditions).order_by("id")
    found = [Seat(*row) for row in rows.values_list(*_COLUMNS)]
    return _with_computers(found, rows) if computers(found) else found


def _with_computers(found: list[Seat], rows: QuerySet[RaceSeat]) -> list[Seat]:
    """Once no person is racing, each computer has the result that it would have had."""
    now, races = timezone.now(), by_race(found)
    shown: dict[int, dict[str, Any]] = {}  # the fields to fill in, by seat
    stored = rows.filter(role=Role.COMPUTER).select_related("race")
    twins: Counter[tuple[str, int]] = Counter()
    for row in stored:
        race, level = row.race, row.computer or 0
        twins[race.id, level] += 1
        twin = twins[race.id, level]
        fields = shown.setdefault(row.pk, {"player": -10 * twin - level, "twin": twin})
        if row.script:
            until = now if people_go_on(race, races[race.id], now) else race.closes_at
            fields |= revealing.progress(Script.parse(row.script), race, until)
        else:
            fields["lacks_script"] = race.starts_at is not None
    # One that was removed between the two queries is left out.
    kept = (seat for seat in found if not seat.computer or seat.id in shown)
    return [seat._replace(**shown[seat.id]) if seat.computer else seat for seat in kept]


def people_go_on(race: Race, seats: Sequence[Seat], now: datetime) -> bool:
    """Whether a race that has started has anyone left to wait for, were there time."""
    assert race.starts_at is not None
    # While nobody has cards, as after a server's outage, waiting holds nobody up.
    waits = now < race.starts_at + WAIT_FOR_RACERS or not any(seat.game for seat in seats)
    return any(seat.is_playing or (waits and seat.is_awaited) for seat in seats)


def by_race(seats: Iterable[Seat]) -> defaultdict[str, list[Seat]]:
    races = defaultdict(list)
    for seat in seats:
        races[seat.race].append(seat)
    return races


def racers(seats: Iterable[Seat]) -> list[Seat]:
    """The people who race."""
    return [seat for seat in seats if seat.role == Role.RACING]


def computers(seats: Iterable[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.computer]


def members(seats: Iterable[Seat]) -> list[Seat]:
    """The people who belong to this round, whether or not they race in it."""
    return [seat for seat in seats if seat.role not in (Role.REMOVED, Role.WAITING, Role.COMPUTER)]


def present(seats: Iterable[Seat], within: timedelta = AWAY_AFTER) -> list[Seat]:
    """Measured from the last one seen, so that a server which was down sends nobody away."""
    people = members(seats)
    latest = max((seat.seen_at for seat in people), default=None)
    return [seat for seat in people if latest and latest - seat.seen_at < within]


def host(race: Race, seats: Sequence[Seat]) -> Seat | None:
    """Whoever opened the race, or while they are gone, the first to have joined."""
    if race.rated:
        return None
    much_at_stake = race.rounds is not None or any(seat.is_playing for seat in seats)
    here = present(seats, HOST_AWAY_AFTER if much_at_stake else AWAY_AFTER)
    return min(here, key=lambda seat: (not seat.is_founder, seat.id), default=None)


def may_open_next(race: Race, seats: Sequence[Seat], own: Seat) -> bool:
    """The host may, and so may either of two friends who have set no number of rounds."""
    people, its_host = {seat.player for seat in members(seats)}, host(race, seats)
    is_one_of_two = race.rounds is None and len(people) <= FEWEST_RACERS and own.player in people
    return is_one_of_two or (its_host is not None and its_host.player == own.player)


def standings(seats: Iterable[Seat], *, with_awaited: bool = False) -> list[Standing]:
    """The racers, best first. A winner has a place at once, and the rest when all have finished."""
    dealt = [
        seat
        for seat in seats
        if seat.has_cards or (with_awaited and (seat.is_awaited or seat.computer))
    ]
    ranked = sorted((seat for seat in dealt if not seat.void), key=lambda seat: seat.result)
    is_over = all(seat.final for seat in dealt)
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


@lru_cache(maxsize=4096)  # between two readings of a race, few of its boards change
def _cards_home(board: str) -> int:
    return unpack(board).cards_home

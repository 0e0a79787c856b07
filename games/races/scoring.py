"""Adding up a series' finished rounds: a point for each racer beaten."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from games.core.results import shared_ranks
from games.races import seats
from games.races.seats import Seat


class Scored(NamedTuple):
    """One player's result in one round."""

    seat: Seat
    place: int
    points: int


@dataclass
class Total:
    player: int
    rounds: dict[str, Scored] = field(default_factory=dict)  # by the round's id
    points: int = 0
    wins: int = 0
    # Only the time of wins counts, since otherwise giving up early would pay.
    winning_ms: int = 0
    rank: int = 0

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.points, -self.wins, self.winning_ms

    def add(self, scored: Scored) -> None:
        self.rounds[scored.seat.race] = scored
        self.points += scored.points
        if scored.seat.has_won:
            self.wins += 1
            self.winning_ms += scored.seat.clock_ms or 0


def totals(finished: Iterable[Seat]) -> list[Total]:
    """Best first: by points, then by wins, then by less time."""
    found: dict[int, Total] = {}
    for its_seats in seats.by_race(finished).values():
        for scored in _score(its_seats):
            found.setdefault(scored.seat.player, Total(scored.seat.player)).add(scored)
    ranked = sorted(found.values(), key=lambda total: total.order)
    for total, rank in zip(ranked, shared_ranks(total.order for total in ranked), strict=True):
        total.rank = rank
    return ranked


def _score(its_seats: list[Seat]) -> list[Scored]:
    """Someone with two seats, after a login, goes by the better."""
    best: dict[int, tuple[Seat, int]] = {}
    for seat, place in seats.standings(its_seats):
        if place:
            best.setdefault(seat.player, (seat, place))
    places = [place for _seat, place in best.values()]
    return [
        Scored(seat, place, len(places) - bisect_right(places, place))
        for seat, place in best.values()
    ]

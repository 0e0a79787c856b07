"""A date's ranking, counted from its games whenever it is asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet
from django.dispatch import receiver

from games.core import live
from games.core.names import PublicName, public_names
from games.core.results import shared_ranks
from games.core.unranked import RANKED_ACCOUNT, unranked_players
from games.daily import dates
from games.models import Game, Player, Status
from games.play import clock
from games.play.store import game_ended

FAIR_WIN = {"status": Status.WON, "assisted": False, "void": False}
_COLUMNS = ("id", "player", "moves", "undos", "clock_ms")


class Score(NamedTuple):
    """Lower is better, in this order."""

    moves: int
    undos: int
    clock_ms: int

    @classmethod
    def of(cls, game: Game) -> Score:
        return cls(game.moves, game.undos, game.clock_ms)

    @property
    def time(self) -> str:
        return clock.as_text(self.clock_ms)


class Entry(NamedTuple):
    rank: int
    name: PublicName
    score: Score
    game_id: str


class Standing(NamedTuple):
    """Where a win stands, or would stand if it were listed."""

    rank: int
    among: int
    percentile: int | None  # the share of the others that it beats; None with no others


def topic(day: date) -> str:
    return f"daily:{day.isoformat()}"


def open_topics() -> list[str]:
    return [topic(day) for day in dates.open_days()]


def changed(*days: date) -> None:
    """Nudge the pages that show these dates, once the change is committed."""
    live.changed(*map(topic, days))


@receiver(game_ended)
def _announce_a_result(game: Game, **_signal: Any) -> None:
    if game.ranked and game.daily_id:
        changed(game.daily_id)


def qualifies(game: Game) -> bool:
    return game.ranked and game.status == Status.WON and not (game.assisted or game.void)


def among(players: Sequence[int], day: date) -> list[Entry]:
    """A date's ranking of these players alone."""
    unranked = set(unranked_players().filter(pk__in=players).values_list("pk", flat=True))
    return _entries(_wins_of([player for player in players if player not in unranked], day))


def _wins_of(players: Sequence[int] | QuerySet[Player], day: date) -> list[tuple[Any, ...]]:
    # Filtering on `listed` would invite a scan of the whole ranking, not a look at each player.
    wins = Game.objects.filter(player__in=players, daily=day, ranked=True, **FAIR_WIN)
    found = wins.order_by(*Score._fields, "ended_at").values_list("listed", *_COLUMNS)
    return [row[1:] for row in found if row[0]]


def _entries(found: list[tuple[Any, ...]], start: int = 0, first: int = 1) -> list[Entry]:
    scores = [Score(*row[2:]) for row in found]
    ranks = shared_ranks(scores, start=start, first=first)
    names = public_names(row[1] for row in found)
    return [
        Entry(rank, names[player], score, game_id)
        for (game_id, player, *_), rank, score in zip(found, ranks, scores, strict=True)
        if player in names
    ]


@dataclass
class Leaderboard:
    """Counts read the `game_by_rank` index alone, and then take away the few unranked players.

    Joining every entry to its account to leave those out would cost several times as much.
    """

    day: date

    @cached_property
    def by_moves(self) -> Counter[int]:
        """How many entries took each number of moves."""
        counts = self._wins().values_list("moves").annotate(entries=Count("*")).order_by()
        return Counter(dict(counts)) - Counter(score.moves for score in self._unranked)

    def __len__(self) -> int:
        return self.by_moves.total()

    def rows(self, start: int, stop: int) -> list[Entry]:
        """The entries in these places, counted from 0. Exact ties share a rank."""
        wins = self._wins().filter(RANKED_ACCOUNT)
        in_order = wins.order_by(*Score._fields, "ended_at")
        found = list(in_order.values_list(*_COLUMNS)[start:stop])
        first = self._ahead_of(Score(*found[0][2:])) + 1 if start and found else 1
        return _entries(found, start, first)

    def standing(self, game: Game) -> Standing | None:
        if not qualifies(game):
            return None
        score = Score.of(game)
        among = len(self) + (not game.listed)
        behind = len(self) - self._ahead_of(score._replace(clock_ms=score.clock_ms + 1))
        percentile = 100 * behind // (among - 1) if among > 1 else None
        return Standing(self._ahead_of(score) + 1, among, percentile)

    def did_not_win(self) -> int:
        """Ranked attempts that were lost, guests' too. So is one in play when its date closed."""
        lost = Game.objects.filter(daily=self.day, ranked=True, void=False).exclude(
            status=Status.WON
        )
        if dates.is_open(self.day):
            lost = lost.filter(final=True)
        return lost.exclude(player__in=unranked_players()).count()

    def _ahead_of(self, score: Score) -> int:
        level = self._wins().filter(moves=score.moves)
        return (
            sum(count for moves, count in self.by_moves.items() if moves < score.moves)
            + level.filter(undos__lt=score.undos).count()
            + level.filter(undos=score.undos, clock_ms__lt=score.clock_ms).count()
            - sum(other.moves == score.moves and other < score for other in self._unranked)
        )

    @cached_property
    def _unranked(self) -> list[Score]:
        return [Score(*row[2:]) for row in _wins_of(unranked_players(), self.day)]

    def _wins(self) -> QuerySet[Game]:
        return Game.objects.filter(daily=self.day, listed=True, **FAIR_WIN)


def player_changed() -> None:
    """A name or a ban may show on any date. Only the open ones are worth a nudge."""
    changed(*dates.open_days())


def withdraw(player: Player) -> None:
    player.totals.all().delete()
    if player.games.filter(listed=True).update(listed=False, tallied=False):
        player_changed()

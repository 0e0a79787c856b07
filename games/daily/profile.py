"""The dailies on a profile: the streak, the wins that leaderboards list, and a head-to-head."""

from collections.abc import Iterator
from datetime import date
from math import inf

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core import scoring
from games.core.records import HeadToHead, Tile, Win
from games.daily.leaderboard import FAIR_WIN, Score
from games.daily.record import streak_of, today_of
from games.models import Game, Player, Profile, Status

_LATEST = 7
_MISS = (inf,)  # the score of a loss, or of a win with help


def tiles(player: Player, shows_history: bool) -> Iterator[Tile]:
    streak = streak_of(player, today_of(player))
    if streak.best:
        note = _("best %(best)s") % {"best": streak.best}
        figures = {"daily_streak": streak.current, "best_daily_streak": streak.best}
        yield Tile(10, _("Daily streak"), streak.current, figures, note)
    if count := _listed_wins(player).count():
        yield Tile(20, _("Ranked daily wins"), count, {"daily_wins": count})


def latest_wins(request: HttpRequest, player: Player, shows_history: bool) -> str:
    latest = list(wins(player))
    return render_to_string("daily/profile.html", {"wins": latest}) if latest else ""


def wins(player: Player) -> Iterator[Win]:
    for game in _listed_wins(player).select_related("deal").order_by("-daily_id")[:_LATEST]:
        assert game.daily_id is not None
        points = scoring.points(game.deal.par, game.moves)
        figures = {"moves": game.moves, "clock_ms": game.clock_ms, "points": points}
        yield Win(game.kind, game.daily_id, figures)


def head_to_head(viewer: Player, other: Player) -> HeadToHead | None:
    """Over the dates on which both results are public, so that both players see one record."""
    own, theirs = _scores(_public_results(viewer)), _scores(_public_results(other))
    return HeadToHead.tally(_("Dailies"), ((own[day], theirs[day]) for day in own.keys() & theirs))


def _public_results(player: Player) -> QuerySet[Game]:
    if Profile.objects.filter(player=player, shows_history=True).exists():
        return player.games.filter(ranked=True, final=True, void=False)
    return _listed_wins(player)


def _listed_wins(player: Player) -> QuerySet[Game]:
    return player.games.filter(ranked=True, listed=True, **FAIR_WIN)


def _scores(games: QuerySet[Game]) -> dict[date, tuple[float, ...]]:
    found = games.values_list("daily", "status", "assisted", *Score._fields)
    return {
        day: Score(*numbers) if status == Status.WON and not assisted else _MISS
        for day, status, assisted, *numbers in found
    }

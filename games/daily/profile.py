"""The dailies on a profile. Unless its owner shows more, only the wins that leaderboards list."""

from collections.abc import Iterator
from datetime import date
from math import inf

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.daily import periods
from games.daily.leaderboard import FAIR_WIN, Score
from games.daily.record import shown_streak
from games.models import Game, Player, Status
from games.play.features import HeadToHead, Section, Tile

_LATEST = 7
_MISS = (inf,)  # the score of a loss, or of a win with help


def tiles(player: Player, *, full: bool) -> Iterator[Tile]:
    wins = _listed_wins(player)
    streak = shown_streak(player.games.filter(ranked=True) if full else wins)
    if streak.best:
        note = _("Best: %(days)s") % {"days": streak.best}
        yield Tile(10, _("Daily streak"), streak.current, note)
    if count := wins.count():
        yield Tile(20, _("Ranked daily wins"), count)


def sections(player: Player) -> Iterator[Section]:
    latest = _listed_wins(player).select_related("deal").order_by("-daily_id")[:_LATEST]
    if wins := [(game, periods.points(game.deal.par, game.moves)) for game in latest]:
        yield Section(10, render_to_string("daily/profile.html", {"wins": wins}))


def head_to_head(viewer: Player, other: Player, *, full: bool) -> HeadToHead | None:
    """Over the dates that both finished. A miss of the other's counts only if they show it."""
    own = _scores(_finished(viewer))
    theirs = _scores(_finished(other) if full else _listed_wins(other))
    return HeadToHead.tally(_("Dailies"), ((own[day], theirs[day]) for day in own.keys() & theirs))


def _finished(player: Player) -> QuerySet[Game]:
    return player.games.filter(ranked=True, final=True, void=False)


def _listed_wins(player: Player) -> QuerySet[Game]:
    return player.games.filter(ranked=True, listed=True, **FAIR_WIN)


def _scores(games: QuerySet[Game]) -> dict[date, tuple[float, ...]]:
    found = games.values_list("daily", "status", "assisted", *Score._fields)
    return {
        day: Score(*numbers) if status == Status.WON and not assisted else _MISS
        for day, status, assisted, *numbers in found
    }

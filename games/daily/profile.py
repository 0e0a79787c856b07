"""The dailies on a profile. Unless its owner shows more, only the wins that leaderboards list."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.daily import periods
from games.daily.leaderboard import FAIR_WIN, Score
from games.daily.record import shown_streak
from games.models import Game, Player, Profile, Status
from games.play.features import HeadToHead, Section, Tile

_LATEST = 7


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


def head_to_head(viewer: Player, other: Player) -> HeadToHead | None:
    """Over the dates that both finished. A miss of the other's counts only if they show it."""
    shows_history = Profile.objects.filter(player=other, shows_history=True).exists()
    own = _scores(_finished(viewer))
    theirs = _scores(_finished(other) if shows_history else _listed_wins(other))
    count = Counter(_outcome(own[day], theirs[day]) for day in own.keys() & theirs.keys())
    if not count:
        return None
    return HeadToHead(_("Dailies"), count["won"], count["drawn"], count["lost"])


def _outcome(own: Score | None, theirs: Score | None) -> str:
    if own == theirs:
        return "drawn"
    return "won" if own and (theirs is None or own < theirs) else "lost"


def _finished(player: Player) -> QuerySet[Game]:
    return player.games.filter(ranked=True, final=True, void=False)


def _listed_wins(player: Player) -> QuerySet[Game]:
    return player.games.filter(ranked=True, listed=True, **FAIR_WIN)


def _scores(games: QuerySet[Game]) -> dict[date, Score | None]:
    """None for a loss, or a win with help."""
    found = games.values_list("daily", "status", "assisted", *Score._fields)
    return {
        day: Score(*numbers) if status == Status.WON and not assisted else None
        for day, status, assisted, *numbers in found
    }

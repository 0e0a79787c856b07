"""What tournaments add to the Friends page, a club's and a profile."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from games.core.players import current_player
from games.core.records import Win
from games.models import Club, Player, Tournament
from games.models.tournament import TOURNAMENT
from games.tournaments import lists

_MOST_SHOWN = 5


def of_player(request: HttpRequest) -> str:
    return _panel(request, lists.of_player(current_player(request)))


def of_club(request: HttpRequest, club: Club) -> str:
    return _panel(request, lists.of_club(club), club)


def wins(request: HttpRequest, player: Player, shows_history: bool) -> str:
    """A win leads to its table only for those who know it already: the link is private."""
    won = list(lists.won_by(player))
    if not won:
        return ""
    latest, viewer = won[:_MOST_SHOWN], current_player(request)
    known = lists.known_to(viewer).filter(id__in=[each.id for each in latest])
    context = {"count": len(won), "won": latest, "known": set(known)}
    return render_to_string("tournaments/wins.html", context)


def public_wins(player: Player) -> Iterator[Win]:
    """With no id, since the link is private."""
    for won in lists.won_by(player):
        figures = {"players": vars(won)["players"]}
        yield Win(TOURNAMENT, timezone.localdate(won.ends_at), figures, won.title)


def _panel(request: HttpRequest, found: QuerySet[Tournament], club: Club | None = None) -> str:
    some = list(found[: _MOST_SHOWN + 1])
    context = {
        "items": lists.items(some[:_MOST_SHOWN], current_player(request)),
        "has_more": len(some) > _MOST_SHOWN,
        "club": club,
    }
    return render_to_string("tournaments/panel.html", context)

"""Keeping the solver off a rung in play, even for its player in a private window or the admin."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import Position, unpack
from games.ladder.rungs import LADDER
from games.models import Deal, Game, PendingRung
from games.play import likeness
from games.play.apply import RESIGN
from games.play.store import settle_all


def is_in_play(position: Position) -> bool:
    """Whether the position surely comes from anyone's open ladder game."""
    alike = PendingRung.objects.filter(likeness.could_be_behind(position, "board"))
    sources = [
        game
        for game, board in alike.values_list("game", "board")
        if likeness.surely_comes_from(position, unpack(board))
    ]
    return any(
        timezone.now() < game.deadline for game in Game.objects.open().filter(id__in=sources)
    )


def why_declined(request: HttpRequest, position: Position) -> str | None:
    reason = _("That position comes from a ladder game that is still in play.")
    return reason if is_in_play(position) else None


def look_warning(request: HttpRequest, deal: Deal) -> str | None:
    warning = _("You are playing this deal on the ladder. If you look now, you resign it.")
    return warning if own_games(request, deal).exists() else None


def own_games(request: HttpRequest, deal: Deal) -> QuerySet[Game]:
    """Only staff are shown a deal's solution, so nobody else costs a query."""
    if not request.user.is_staff:
        return Game.objects.none()
    return Game.objects.open().filter(player__user=request.user.pk, kind=LADDER, deal=deal)


def resign_own(request: HttpRequest, deal: Deal) -> None:
    settle_all(own_games(request, deal), RESIGN)

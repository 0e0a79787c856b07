"""Keeping a running race's solution from those who could still use it."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core.names import not_banned
from games.core.players import current_player, lock_player
from games.engine import Position, unpack
from games.models import Deal, Game, Race, RaceSeat
from games.play import likeness
from games.races import engagements, seats

_STILL_RACING = _("Others are still racing this deal. Come back when the race is over.")


def races_behind(position: Position) -> list[str]:
    """The running races from whose deal the position plainly comes."""
    now = timezone.now()
    racing = RaceSeat.objects.filter(not_banned(), seats.in_the_running(now), race=OuterRef("pk"))
    running = Race.objects.filter(Exists(racing), closes_at__gt=now).exclude(deal=None)
    boards = running.values_list("id", "deal__board")
    return [race for race, board in boards if likeness.comes_from(position, unpack(board))]


def why_declined(request: HttpRequest, position: Position) -> str | None:
    """Only a racer who has finished may study it. A stranger may be a racer's second browser."""
    has_finished = all(_has_finished(request, race_id) for race_id in races_behind(position))
    return None if has_finished else str(_STILL_RACING)


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    return why_declined(request, game.deal.start) if game.deal.number is None else None


def why_secret(deal: Deal) -> str | None:
    return str(_STILL_RACING) if deal.number is None and races_behind(deal.start) else None


def look_warning(request: HttpRequest, deal: Deal) -> str | None:
    warning = _("You are still racing this deal. If you look now, you resign your game.")
    return str(warning) if own_unfinished_seats(request, deal).exists() else None


@transaction.atomic
def accept_look(request: HttpRequest, deal: Deal) -> None:
    if player := current_player(request):
        lock_player(player)  # or another tab could fetch their cards meanwhile
    engagements.give_up(own_unfinished_seats(request, deal))


def own_unfinished_seats(request: HttpRequest, deal: Deal) -> QuerySet[RaceSeat]:
    player, now = current_player(request), timezone.now()
    own = player.race_seats.all() if player else RaceSeat.objects.none()
    return own.filter(seats.in_the_running(now) | seats.awaited(now), race__deal=deal)


def _has_finished(request: HttpRequest, race_id: str) -> bool:
    player = current_player(request)
    own = RaceSeat.objects.filter(race=race_id, player=player, game__isnull=False)
    return player is not None and set(own.values_list("game__final", flat=True)) == {True}

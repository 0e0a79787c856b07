"""Keeping a running race's solution from those who could still use it."""

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.core.names import not_banned
from games.core.players import current_player
from games.engine import Position, unpack
from games.models import Deal, Race, RaceSeat
from games.play import likeness
from games.races import seats


def races_behind(position: Position) -> list[str]:
    """The running races from whose deal the position plainly comes."""
    now = timezone.now()
    racing = RaceSeat.objects.filter(not_banned(), seats.in_the_running(now), race=OuterRef("pk"))
    running = Race.objects.filter(Exists(racing), closes_at__gt=now).exclude(deal=None)
    boards = running.values_list("id", "deal__board")
    return [race for race, board in boards if likeness.comes_from(position, unpack(board))]


def gives_away(request: HttpRequest, position: Position) -> bool:
    """Only a racer who has finished may study it. A stranger may be a racer's second browser."""
    return not all(_has_finished(request, race_id) for race_id in races_behind(position))


def own_unfinished_seats(request: HttpRequest, deal: Deal) -> QuerySet[RaceSeat]:
    player, now = current_player(request), timezone.now()
    own = player.race_seats.all() if player else RaceSeat.objects.none()
    return own.filter(seats.in_the_running(now) | seats.awaited(now), race__deal=deal)


def _has_finished(request: HttpRequest, race_id: str) -> bool:
    player = current_player(request)
    own = RaceSeat.objects.filter(race=race_id, player=player, game__isnull=False)
    return player is not None and set(own.values_list("game__final", flat=True)) == {True}

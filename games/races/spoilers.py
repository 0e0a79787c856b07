"""Keeping a running race's solution from those who could still use it."""

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.core.names import not_banned
from games.core.players import current_player
from games.engine import Position, unpack
from games.models import Deal, Game, Race, RaceSeat
from games.play import likeness
from games.races.terms import RACE


def races_behind(position: Position) -> list[str]:
    """The running races from whose deal the position plainly comes."""
    in_play = RaceSeat.objects.filter(not_banned(), race=OuterRef("pk"), game__final=False)
    running = Race.objects.filter(Exists(in_play), closes_at__gt=timezone.now())
    boards = running.values_list("id", "deal__board")
    return [race for race, board in boards if likeness.comes_from(position, unpack(board))]


def gives_away(request: HttpRequest, position: Position) -> bool:
    """Only a racer who has finished may study it. A stranger may be a racer's second browser."""
    return not all(_has_finished(request, race_id) for race_id in races_behind(position))


def own_games_in_play(request: HttpRequest, deal: Deal) -> QuerySet[Game]:
    player = current_player(request)
    games = player.games.open() if player else Game.objects.none()
    return games.filter(kind=RACE, deal=deal, closes_at__gt=timezone.now())


def _has_finished(request: HttpRequest, race_id: str) -> bool:
    player = current_player(request)
    own = RaceSeat.objects.filter(race=race_id, player=player, game__isnull=False)
    return player is not None and set(own.values_list("game__final", flat=True)) == {True}

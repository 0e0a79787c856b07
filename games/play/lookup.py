"""Finding games, with any that are overdue ended first."""

from itertools import islice

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games import live
from games.models import Game, Player
from games.models.daily import last_closed_day
from games.models.game import ABANDONED_AFTER
from games.play.store import Request, settle, settle_one
from games.players import current_player
from games.refusal import no_such_game


def find_game(game_id: str) -> Game | None:
    game = Game.objects.select_related("deal").filter(id=game_id).first()
    if game and not game.final and timezone.now() >= game.deadline:
        return settle_one(Request(game_id, None)).game
    return game


def owns(request: HttpRequest, game: Game) -> bool:
    player = current_player(request)
    return player is not None and player.pk == game.player_id


def visible_game(request: HttpRequest, game_id: str) -> Game:
    """A game's state is for its owner and for staff. To anyone else it does not exist."""
    game = find_game(game_id)
    if game is None or not (owns(request, game) or request.user.is_staff):
        raise no_such_game()
    return game


def open_games(player: Player) -> QuerySet[Game]:
    """The player's unfinished games, the latest first."""
    end_overdue_games(player)
    return player.games.open().select_related("deal").order_by("-touched_at")


def end_overdue_games(player: Player | None = None) -> None:
    """End abandoned games and closed dailies: one player's, or everyone's."""
    now = timezone.now()
    games = (player.games if player else Game.objects).open()
    overdue = games.filter(
        Q(ranked=False, touched_at__lte=now - ABANDONED_AFTER)
        | Q(ranked=True, daily__lte=last_closed_day(now))
    )
    ids = iter(list(overdue.values_list("id", flat=True)))
    while some := list(islice(ids, 100)):
        settle([Request(game_id, None) for game_id in some])
        live.announce(*some)

"""Finding games, with any that are overdue ended first."""

from django.db import connection
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.core.players import current_player
from games.core.refusal import Refusal, no_such_game
from games.core.side_writes import on_the_side
from games.core.staff import may_see_games
from games.core.tokens import only_reads
from games.models import Game, Player
from games.models.game import ABANDONED_AFTER
from games.play import kinds, rows, spoilers
from games.play.store import Request, settle_all, settle_one


def find_game(game_id: str) -> Game | None:
    with connection.cursor() as cursor:
        game = rows.read_games(cursor, [game_id]).get(game_id)
    if game and not game.final and timezone.now() >= game.deadline:
        with on_the_side():
            return settle_one(Request(game_id, None)).game
    return game


def game_to_show(request: HttpRequest, game_id: str) -> Game | None:
    """For a route that sends the cards. A game that was only promised to the caller is dealt."""
    game = find_game(game_id)
    if game is None and not only_reads(request) and (player := current_player(request)):
        for kind in kinds.every():
            kind.deal_if_promised(player, game_id)
        game = find_game(game_id)
    return game


def owns(request: HttpRequest, game: Game) -> bool:
    player = current_player(request)
    return player is not None and player.pk == game.player_id


def visible_game(request: HttpRequest, game_id: str) -> Game:
    """A game's state is for its owner and for reviewers. To anyone else it does not exist."""
    game = game_to_show(request, game_id)
    if game and owns(request, game):
        return game
    if game is None or not may_see_games(request):
        raise no_such_game()
    if warning := spoilers.look_warning(request, game.deal):
        raise Refusal("forbidden", warning)
    return game


def open_games(player: Player) -> QuerySet[Game]:
    """The player's unfinished games that the table can show, the latest first."""
    end_overdue_games(player)
    return on_the_table(player.games.open()).select_related("deal").order_by("-touched_at")


def on_the_table(games: QuerySet[Game]) -> QuerySet[Game]:
    """Leaves out those of kinds that have a page of their own."""
    return games.exclude(kind__in=[kind.name for kind in kinds.every() if not kind.on_the_table])


@on_the_side()
def end_overdue_games(player: Player | None = None) -> None:
    """End abandoned games and those past their closing time: one player's, or everyone's."""
    now = timezone.now()
    games = (player.games if player else Game.objects).open()
    abandoned = Q(closes_at=None, touched_at__lte=now - ABANDONED_AFTER)
    settle_all(games.filter(abandoned | Q(closes_at__lte=now)))

"""The simulated players' games, studied."""

from games.coach import studied, studying
from games.demo.season import simulated_players
from games.models import Game

# Only each player's latest games are studied here, to keep the demo quick. The server does the
# rest.
_GAMES_EACH = 5


def add(days: int) -> None:
    for player in simulated_players():
        games = studied.unstudied(Game.objects.filter(player=player, deal__any_card=False))
        for game_id in games.order_by("-created_at").values_list("id", flat=True)[:_GAMES_EACH]:
            studying.study(game_id)

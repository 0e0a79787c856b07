"""A few challenges between the simulated players."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from games.demo import scripts
from games.models import Challenge, Game, Player
from games.models.challenge import CHALLENGE
from games.models.game import ORDINARY
from games.play.apply import fresh_game

_MOST_CHALLENGES = 4
_ANSWERS = 3


@transaction.atomic
def add(days: int) -> None:
    dice = Random(8)
    games = Game.objects.filter(kind=ORDINARY, final=True, started=True, deal__winnable=True)
    best_first = games.order_by("assisted", "-status", "-created_at")
    for game in best_first.select_related("deal")[:_MOST_CHALLENGES]:
        challenge = Challenge.objects.create(deal=game.deal, created_at=game.touched_at)
        challenge.entries.create(player_id=game.player_id, game=game, is_sender=True)
        others = Player.objects.filter(games__kind=ORDINARY).exclude(pk=game.player_id)
        friends = list(others.distinct().order_by("pk"))
        for friend in dice.sample(friends, min(_ANSWERS, len(friends))):
            _answer(challenge, friend, dice)


def _answer(challenge: Challenge, player: Player, dice: Random) -> None:
    # Early enough that the game is over by now.
    start = min(challenge.created_at + timedelta(hours=2), timezone.now() - timedelta(minutes=30))
    game = fresh_game(challenge.deal, start, player=player, kind=CHALLENGE, terms=challenge.id)
    scripts.play_and_store(game, dice.choice([scripts.EXPERT, scripts.REGULAR]), dice)
    challenge.entries.create(player=player, game=game)

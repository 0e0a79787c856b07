"""A racer's game is stored when they first ask for it, so cards that were never sent cost nothing.

Until then the race only promises them its id.
"""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.core import live
from games.core.players import lock_player
from games.models import Player, Race, RaceSeat
from games.play.apply import fresh_game
from games.play.secret_deals import secret_deal
from games.races import seats
from games.races.constants import RACE, topic_of
from games.races.seats import Seat
from games.races.snapshot import stage_of
from games.solver import Difficulty


def deal_if_promised(player: Player, game_id: str) -> None:
    for promised in seats.read(seats.awaited(timezone.now()), player=player):
        if promised.promised_game == game_id:
            _deal_if_running(player, promised)


@transaction.atomic
def _deal_if_running(player: Player, promised: Seat) -> None:
    lock_player(player)
    race = Race.objects.select_for_update().filter(id=promised.race).first()
    found = seats.read(race=promised.race)
    is_awaited = any(seat.id == promised.id and seat.is_awaited for seat in found)
    if race and is_awaited and stage_of(race, found, timezone.now()) == "running":
        deal(race, promised, player)


def deal(race: Race, seat: Seat, player: Player) -> None:
    """The game dates from the end of the countdown. The first racer to come picks the cards."""
    assert race.starts_at is not None
    if race.deal is None:
        grade = Difficulty(race.difficulty) if race.difficulty else None
        race.deal = secret_deal(race.rules, grade)
        race.save(update_fields=["deal"])
    identity = {"id": seat.promised_game, "player": player, "kind": RACE, "terms": race.id}
    game = fresh_game(race.deal, race.starts_at, autoplay=player.wants_autoplay, **identity)
    game.save(force_insert=True)
    RaceSeat.objects.filter(id=seat.id).update(game=game)
    live.changed(topic_of(race.id))


def tidy() -> None:
    """Drop unused lobbies, and races that hold no game."""
    played = RaceSeat.objects.filter(race=OuterRef("pk"), game__isnull=False)
    Race.objects.filter(~Exists(played), deal=None, closes_at__lte=timezone.now()).delete()

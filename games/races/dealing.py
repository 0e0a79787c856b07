"""A racer's game is stored when they first ask for it, so cards that were never sent cost nothing.

Until then the race only promises them its id.
"""

import secrets

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.core import live
from games.core.players import lock_player
from games.models import Deal, Player, Race, RaceSeat
from games.play.apply import fresh_game
from games.play.secret_deals import secret_deal
from games.races import seats, series
from games.races.constants import RACE, topic_of
from games.races.rated import ratings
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
    """The game dates from the end of the countdown."""
    assert race.starts_at is not None
    cards = choose_deal(race)
    identity = {"id": seat.promised_game, "player": player, "kind": RACE, "terms": race.id}
    game = fresh_game(cards, race.starts_at, autoplay=player.wants_autoplay, **identity)
    game.save(force_insert=True)
    RaceSeat.objects.filter(id=seat.id).update(game=game)
    if race.rated:
        ratings.enrol(race, game)
    live.changed(topic_of(race.id))


def choose_deal(race: Race) -> Deal:
    """Whoever needs the cards first picks them, while holding the race's lock."""
    if race.deal is None:
        race.deal = secret_deal(race.rules, grade_for(race))
        race.save(update_fields=["deal"])
    return race.deal


def grade_for(race: Race) -> Difficulty | None:
    """A first round may be someone's first game, so it is expert only if the host asks."""
    if race.difficulty:
        return Difficulty(race.difficulty)
    gentle = [grade for grade in Difficulty if grade != Difficulty.EXPERT]
    return secrets.choice(gentle) if race.round == 1 else None


def tidy() -> None:
    """Drop unused lobbies, and races that hold no game, unless more rounds depend on them."""
    now = timezone.now()
    played = RaceSeat.objects.filter(race=OuterRef("pk"), game__isnull=False)
    unused = Race.objects.filter(~Exists(played), deal=None, rematch=None, closes_at__lte=now)
    unused.exclude(series.between_rounds(now)).delete()

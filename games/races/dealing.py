"""What time does to a race. Whoever looks first does the work, so no process needs a timer."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.core import live
from games.core.names import not_banned
from games.core.players import lock_players
from games.models import Game, Race, RaceSeat
from games.play.apply import fresh_game
from games.play.secret_deals import secret_deal
from games.races.terms import LIST_TOPIC, RACE, topic_of
from games.solver import Difficulty


def is_due(race: Race, now: datetime) -> bool:
    return race.deal_id is None and race.starts_at is not None and now >= race.starts_at


@transaction.atomic
def deal(race_id: str) -> None:
    """Give each racer a game that dates from the end of the countdown, unless that is done."""
    racing = RaceSeat.objects.filter(race=race_id, role=RaceSeat.Role.RACING)
    # Players are locked before the race, as everywhere. This waits for any who is logging in.
    lock_players(racing.values("player"))
    race = Race.objects.select_for_update().filter(id=race_id, deal=None).first()
    seats = list(racing.filter(not_banned()).select_related("player"))
    if not (race and race.starts_at and seats):
        return
    race.deal = secret_deal(race.rules, Difficulty(race.difficulty) if race.difficulty else None)
    race.save(update_fields=["deal"])
    games = []
    for seat in seats:
        identity = {"player": seat.player, "kind": RACE, "terms": race.id}
        autoplay = seat.player.wants_autoplay
        seat.game = fresh_game(race.deal, race.starts_at, autoplay=autoplay, **identity)
        games.append(seat.game)
    Game.objects.bulk_create(games)
    RaceSeat.objects.bulk_update(seats, ["game"])
    racing.filter(game=None).delete()
    live.changed(topic_of(race.id), LIST_TOPIC)


def tidy() -> None:
    """Deal the races that nobody has looked at, and drop unused lobbies and emptied races."""
    now = timezone.now()
    undealt = Race.objects.filter(deal=None)
    for race_id in list(undealt.filter(starts_at__lte=now).values_list("id", flat=True)):
        deal(race_id)
    played = RaceSeat.objects.filter(race=OuterRef("pk"), game__isnull=False)
    undealt.filter(~Exists(played), closes_at__lte=now).delete()

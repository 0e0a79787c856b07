"""Writing the scripts of a race's computers, on a solver's thread and with no lock held.

That usually ends early in the countdown. If it is late, as after a restart, the computers stand
still until it ends, and then show where they would have been.
"""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games import solver
from games.core import live, queues
from games.core.refusal import Refusal
from games.core.side_writes import on_the_side
from games.engine import parse_line
from games.models import Deal, Race, RaceSeat
from games.play import par
from games.races import dealing
from games.races.computers import playing
from games.races.computers.levels import LEVELS
from games.races.constants import topic_of


def prepare_soon(race_id: str) -> bool:
    """Says whether it is done already. While the queue is full, each reader asks again."""
    with suppress(Refusal):
        key = ("computers", race_id)
        return queues.PROMPT.submit(key, key, lambda: prepare(race_id)).done()
    return False


@on_the_side()
def prepare(race_id: str) -> None:
    """Two processes that do this at once write the same scripts."""
    with transaction.atomic():
        race = Race.objects.select_for_update().filter(id=race_id).first()
        if race is None:
            return
        deal = dealing.choose_deal(race)
    par.solve_now(deal)
    win = parse_line(deal.solution) or solver.shortest(deal.start).line
    unwritten = _unwritten().filter(race=race)
    scripts = {
        seat.pk: playing.play(deal.start, win, LEVELS[seat.computer], f"{race.id} {seat.pk}")
        for seat in list(unwritten)
        if seat.computer
    }
    with transaction.atomic():
        for seat_id, script in scripts.items():
            unwritten.filter(id=seat_id).update(script=str(script))
        live.changed(topic_of(race_id))


def tidy() -> None:
    """See to races that nobody has looked at, and let go of deals that no person was sent."""
    now = timezone.now()
    recent = Race.objects.filter(closes_at__gt=now - timedelta(days=7))
    for race_id in set(_unwritten().filter(race__in=recent).values_list("race", flat=True)):
        prepare_soon(race_id)
    closed = recent.filter(closes_at__lte=now).values("deal")
    Deal.objects.filter(id__in=closed, games=None).delete()


def _unwritten() -> QuerySet[RaceSeat]:
    computers = RaceSeat.objects.filter(role=RaceSeat.Role.COMPUTER)
    return computers.filter(script="", race__starts_at__isnull=False)

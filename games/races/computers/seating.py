"""Which computers are in a lobby."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.models import Player, Race, RaceSeat
from games.races.changing import changing, check_host, check_waiting
from games.races.computers.levels import LEVELS
from games.races.constants import MOST_RACERS
from games.races.seats import Role


def choose(race_id: str, player: Player, levels: Sequence[int]) -> None:
    """The lobby has just these computers from now on. Those that it had keep their seats."""
    with changing(race_id, player) as (race, found):
        check_host(player, race, found)
        check_waiting(race)
        if sum(seat.role == Role.RACING for seat in found) + len(levels) > MOST_RACERS:
            message = _("A race has room for %(count)s racers, computers included.")
            raise Refusal("declined", message % {"count": MOST_RACERS})
        missing, spare = list(levels), []
        for seat in found:
            if seat.computer in missing:
                missing.remove(seat.computer)
            elif seat.computer:
                spare.append(seat.id)
        race.seats.filter(id__in=spare).delete()
        RaceSeat.objects.bulk_create(new_seat(race, level) for level in missing)


def new_seat(race: Race, level: int) -> RaceSeat:
    seat = RaceSeat(race=race, role=Role.COMPUTER, computer=level)
    if race.rated:
        seat.rating, seat.deviation = LEVELS[level].rating
    return seat

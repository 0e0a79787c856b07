"""What a race calls its players. No two of them share a name."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from django.utils.translation import gettext as _

from games.core.names import PublicName, public_names
from games.core.refusal import Refusal
from games.models import Player, Race, RaceSeat
from games.races.computers.levels import LEVELS
from games.races.seats import Role, Seat


def names_of(seats: Iterable[Seat]) -> dict[int, PublicName]:
    """By player. A guest whose name has come to match another's, as by a login, gets a number."""
    in_order = sorted(seats, key=lambda seat: (seat.role == Role.REMOVED, seat.id))
    players = list(dict.fromkeys(seat.player for seat in in_order))
    stored = public_names(players)
    # A guest who logs in between two queries keeps the seat, which is about to be read again.
    names = {player: stored.get(player, PublicName("guest")) for player in players}
    for seat in in_order:
        if seat.computer:
            number = f"{seat.computer} ({seat.twin})" if seat.twin > 1 else str(seat.computer)
            names[seat.player] = PublicName("computer", number=number)
    taken = {name.chosen.casefold() for name in names.values() if name.sort == "account"}
    for player, name in names.items():
        if name.sort == "guest" and name.chosen:
            names[player] = replace(name, chosen=_unlike(name.chosen, taken))
            taken.add(names[player].chosen.casefold())
    return names


def check_free(race: Race, player: Player) -> None:
    """An account cannot choose, so only a guest is refused. Earlier rounds keep their names."""
    if player.user_id or not player.guest_name:
        return
    if _is_a_computers(player.guest_name):
        message = _("%(name)s is a computer’s name. Choose another name.")
        raise Refusal("declined", message % {"name": player.guest_name})
    held = RaceSeat.objects.filter(race__series=race.series).exclude(role=Role.REMOVED)
    names = public_names(held.exclude(player=player).values_list("player", flat=True))
    if player.guest_name.casefold() in {name.chosen.casefold() for name in names.values()}:
        message = _("Someone in this race is already called %(name)s. Choose another name.")
        raise Refusal("declined", message % {"name": player.guest_name})


def _is_a_computers(name: str) -> bool:
    theirs = (str(PublicName("computer", number=str(level))) for level in LEVELS)
    return name.casefold() in map(str.casefold, theirs)


def _unlike(name: str, taken: set[str]) -> str:
    tries = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in tries if each.casefold() not in taken)

"""The members of a group who are not in a date's ranking, and why, without their moves or times."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.core.names import PublicName, public_names
from games.daily import dates, leaderboard
from games.models import Game, Status

_MARKS = ("player", "ranked", "listed", "status", "final", "assisted", "void")


class Group(NamedTuple):
    label: str
    names: list[PublicName]


def among(players: Sequence[int], day: date) -> list[Group]:
    found = Game.objects.filter(player__in=players, daily=day, ranked=True).only(*_MARKS)
    attempts = {game.player_id: game for game in found}
    is_open = dates.is_open(day)
    lost, unranked = Group(_("Did not win"), []), Group(_("Not ranked"), [])
    playing = Group(_("Still playing"), [])
    absent = Group(_("Yet to play") if is_open else _("Did not play"), [])
    # The anonymous come last, so that their place in the alphabet names nobody.
    named = public_names(players).items()
    for player, name in sorted(
        named, key=lambda each: (not each[1].chosen, each[1].chosen.lower())
    ):
        game = attempts.get(player)
        if game is None:
            absent.names.append(name)
        elif is_open and not game.final:
            playing.names.append(name)
        elif game.status != Status.WON and not game.void:
            lost.names.append(name)
        elif name.bot or not (game.listed and leaderboard.qualifies(game)):
            unranked.names.append(name)
    return [group for group in (lost, unranked, playing, absent) if group.names]

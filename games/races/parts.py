"""What races add to the Friends page and to a club's."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.core.players import current_player
from games.models import Deal
from games.races import listing


def form(request: HttpRequest) -> str:
    own = listing.races_of(current_player(request))
    has_lobby = any(each.status == "waiting" for each in own)
    context = {"grades": Deal.Difficulty.choices, "has_lobby": has_lobby}
    return render_to_string("races/form.html", context, request)


def lists(request: HttpRequest) -> str:
    viewer = current_player(request)
    own = listing.races_of(viewer)
    own_races = {each.race for each in own}
    public = [each for each in listing.public_races() if each.race not in own_races]
    return render_to_string("races/lists.html", {"viewer": viewer, "own": own, "public": public})


def of_club(request: HttpRequest, members: Sequence[int]) -> str:
    context = {"races": listing.races_of_club(members), "viewer": current_player(request)}
    return render_to_string("races/club.html", context)

"""What races add to the Friends page, to a club's and to a review."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from games.core.players import current_player
from games.models import Deal, Game
from games.models.race import RACE_TITLE_LENGTH, USUAL_MINUTES
from games.races import engagements, listing, series
from games.races.constants import LOBBY_LIFE, MINUTES, RACE, ROUNDS
from games.races.seats import Role


def race_now(request: HttpRequest) -> str:
    if request.user.is_authenticated and request.user.is_bot:
        return ""
    return render_to_string("races/now.html", {"has_lobby": _has_lobby(request)}, request)


def form(request: HttpRequest) -> str:
    context = {
        "grades": Deal.Difficulty.choices,
        "has_lobby": _has_lobby(request),
        "longest_title": RACE_TITLE_LENGTH,
        "rounds": ROUNDS,
        "minutes": MINUTES,
        "usual_minutes": USUAL_MINUTES,
    }
    return render_to_string("races/form.html", context, request)


def lists(request: HttpRequest) -> str:
    viewer = current_player(request)
    own = listing.races_of(viewer)
    own_races = {each.race for each in own}
    public = [each for each in listing.public_races() if each.race not in own_races]
    going_on = {race.series for race in own_races}
    held = [race for race in listing.nights_held_by(viewer) if race.series not in going_on]
    context = {"viewer": viewer, "own": own, "held": held, "public": public}
    return render_to_string("races/lists.html", context)


def in_review(request: HttpRequest, game: Game) -> str:
    """Someone who reads a review between rounds is still at the race."""
    latest = series.current(str(game.terms)) if game.kind == RACE else None
    player = current_player(request)
    if not (latest and player and timezone.now() < latest.closes_at + LOBBY_LIFE):
        return ""
    has_seat = latest.seats.filter(player=player).exclude(role=Role.REMOVED).exists()
    return render_to_string("races/in_review.html", {"race": latest}) if has_seat else ""


def of_club(request: HttpRequest, members: Sequence[int]) -> str:
    context = {"races": listing.races_of_club(members), "viewer": current_player(request)}
    return render_to_string("races/club.html", context)


def _has_lobby(request: HttpRequest) -> bool:
    return engagements.has_lobby(current_player(request))

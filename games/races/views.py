"""A race's page, and the forms that open and change one."""

from typing import Any

import orjson
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core import friends
from games.core.players import current_player
from games.core.refusal import Refusal
from games.play.orders import as_number, rule_keys
from games.races import actions, engagements, results
from games.races.api import seen_by
from games.races.state import State


@require_http_methods(["GET", "HEAD", "POST"])
def races(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return friends.drawn(request)
    try:
        return redirect("race", actions.open_race(request, _settings(request)))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return friends.drawn(request, refusal.status)


@require_safe
@never_cache
@ensure_csrf_cookie
def race(request: HttpRequest, race_id: str, big_screen: bool = False) -> HttpResponse:
    try:
        found, player = seen_by(request, race_id)
    except Refusal as refusal:
        return render(request, "races/gone.html", {"reason": refusal.message}, status=404)
    own = found.seat_of(player)
    if own and found.is_playing(player) and not big_screen:
        return redirect(f"/games/{found.game_of(own)}")
    state = orjson.loads(State(found).text(get_language(), player))
    context: dict[str, Any] = {
        "race": found.race,
        "status": found.status,
        "host": found.host and found.names[found.host.player],
        "big_screen": big_screen,
        "boot": {"race": state, "now": timezone.now()},
    }
    if found.status == "waiting" and not own:
        context["has_lobby"] = engagements.has_lobby(current_player(request))
    if found.status == "over":
        context |= {
            "podium": results.podium(found, player),
            "table": results.table(found, player),
            "scores": results.score_table(found, player),
        }
    return render(request, "races/race.html", context)


@require_POST
def act(request: HttpRequest, race_id: str, action: str) -> HttpResponse:
    data = {"name": request.POST.get("name"), "seat": as_number(request.POST.get("seat", ""))}
    try:
        race_id = actions.perform(request, race_id, action, data)
    except Refusal as refusal:
        if refusal.code != "not_found":  # which the race's page says itself
            messages.error(request, str(refusal.message))
    else:
        if action == "leave":
            return redirect("races")
    return redirect("race-screen" if "big_screen" in request.POST else "race", race_id)


def _settings(request: HttpRequest) -> dict[str, Any]:
    form = request.POST
    return {
        **rule_keys(form),
        "difficulty": form.get("difficulty") or None,
        "public": "public" in form,
        "name": form.get("name"),
    }

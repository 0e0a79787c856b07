"""A race's pages, and the forms that open and change one."""

from typing import Any

import orjson
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.core import friends
from games.core.downloads import download
from games.core.players import current_player
from games.core.refusal import Refusal
from games.models import Deal
from games.play.orders import as_number, rule_keys
from games.races import actions, engagements, results, series, snapshot, spreadsheet
from games.races.api import seen_by
from games.races.constants import no_such_race
from games.races.snapshot import Snapshot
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
def race(
    request: HttpRequest, race_id: str, big_screen: bool = False, this_round: bool = False
) -> HttpResponse:
    """Any round's id shows the latest, unless `this_round` is asked for."""
    try:
        found, player = seen_by(request, race_id if this_round else _latest(race_id))
    except Refusal:
        return _gone(request)
    own = found.seat_of(player)
    if own and found.is_playing(player) and not big_screen:
        return redirect(f"/games/{found.game_of(own)}")
    state = orjson.loads(State(found).text(get_language(), player))
    context: dict[str, Any] = {
        "race": found.race,
        "status": found.status,
        "host": found.host and found.names[found.host.player],
        "is_past": found.rematch is not None,
        "big_screen": big_screen,
        "grades": Deal.Difficulty.choices,
        "boot": {"race": state, "now": timezone.now()},
    }
    if found.keeps_score and not big_screen:
        context["played"] = results.played(found)
    if state["open"] and not own:
        context["has_lobby"] = engagements.has_lobby(current_player(request))
    if found.status == "over":
        context |= _results(found, player, big_screen)
    return render(request, "races/race.html", context)


@require_safe
@never_cache
def results_csv(request: HttpRequest, race_id: str) -> HttpResponseBase:
    found = snapshot.read(_latest(race_id))
    if found is None:
        return _gone(request)
    name = f"eightoff-race-{timezone.localdate(found.race.created_at)}.csv"
    return download(request, iter([spreadsheet.written(found)]), name, "text/csv; charset=utf-8")


@require_POST
def act(request: HttpRequest, race_id: str, action: str) -> HttpResponse:
    form, latest = request.POST, series.current(race_id)
    data = {"name": form.get("name"), "seat": as_number(form.get("seat", "")), "wait": True}
    if "difficulty" in form:
        data["difficulty"] = form["difficulty"] or None
    try:
        race_id = actions.perform(request, race_id, action, data)
    except Refusal as refusal:
        if refusal.code != "not_found":  # which the race's page says itself
            messages.error(request, str(refusal.message))
    else:
        if action == "leave":
            return redirect("races")
    page = "race-screen" if "big_screen" in form else "race"
    return redirect(page, latest.series if latest else race_id)


def _latest(race_id: str) -> str:
    latest = series.current(race_id)
    return latest.id if latest else race_id


def _gone(request: HttpRequest) -> HttpResponse:
    return render(request, "races/gone.html", {"reason": no_such_race().message}, status=404)


def _results(found: Snapshot, player: int | None, big_screen: bool) -> dict[str, Any]:
    shown = {"podium": results.podium(found), "champions": results.champions(found)}
    if big_screen:
        return shown | {"lines": results.lines(found), "keeps_score": found.keeps_score}
    tables = {"table": results.table(found, player), "scores": results.score_table(found, player)}
    return shown | tables


def _settings(request: HttpRequest) -> dict[str, Any]:
    form = request.POST
    return {
        **rule_keys(form),
        "difficulty": form.get("difficulty") or None,
        "public": "public" in form,
        "name": form.get("name"),
        "title": form.get("title"),
        **{key: as_number(form[key]) for key in ("rounds", "minutes") if form.get(key)},
    }

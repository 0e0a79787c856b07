"""The button that finds a race, and what a rating adds to the Friends page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods

from games.core import friends
from games.core.players import current_player
from games.core.refusal import Refusal
from games.races import actions
from games.races.rated import record


@require_http_methods(["GET", "HEAD", "POST"])
def race_now(request: HttpRequest) -> HttpResponse:
    """Only a press of the button starts a search, so that no link can."""
    if request.method != "POST":
        return redirect("races")
    try:
        return redirect("race", actions.race_now(request, {}))
    except Refusal as refusal:
        messages.error(request, str(refusal.message))
        return friends.drawn(request, refusal.status)


def best_racers(request: HttpRequest) -> str:
    table = record.best_racers(current_player(request))
    return render_to_string("races/best.html", {"table": table}) if table else ""

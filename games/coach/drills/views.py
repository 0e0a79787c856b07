"""The drills' page and routes. The browser judges a move, as it does in a review."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis.searches import admit
from games.coach import limits, schema
from games.coach.drills import schedule, showing, sources
from games.coach.drills.today import drills_today
from games.core.json_input import read_as, read_object
from games.core.players import current_player, ensure_player
from games.core.responses import api, json_response
from games.models import Player


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "coach/drills.html")


@api(schema.DRILLS)
def upcoming(request: HttpRequest) -> HttpResponse:
    asker, player = admit(request), current_player(request)
    today, drill = drills_today(request, player), None
    if today.keys:
        key = today.keys[0]
        source = sources.find(request, player, key)
        showings = source.drill_of(player).showings if player else 0
        drill = showing.describe(key, source, showings, asker)
    return json_response({"done": today.done, "due": len(today.keys), "drill": drill})


@api(schema.ANSWER_DRILL)
def answer(request: HttpRequest, key: str) -> HttpResponse:
    sent = read_as(schema.DrillAnswer, read_object(request.body))
    source = sources.find(request, current_player(request), key)
    player = ensure_player(request)
    limits.LOOKS.charge(player.pk)
    return json_response({"graded": schedule.grade(player, source, sent.showing, right=sent.right)})


def panel(request: HttpRequest, player: Player | None) -> str:
    today = drills_today(request, player)
    if not (today.keys or today.done or today.next_on):
        return ""
    context = {
        "today": today,
        "from_games": any(map(sources.is_a_mistake, today.keys)),
        "tomorrow": timezone.localdate() + timedelta(days=1),
    }
    return render_to_string("coach/drills_panel.html", context)

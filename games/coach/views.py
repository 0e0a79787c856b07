"""The coach's page and routes. Each speaks only of the caller's own games."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis.reviews import not_final
from games.analysis.searches import found_or_pending
from games.coach import findings, limits, schema
from games.coach.drills.today import drills_today
from games.coach.examples import example_of
from games.coach.habits import HABITS
from games.coach.next_step import regrade
from games.coach.report import Report, accuracy_of, may_have_accuracy, report_on
from games.core.players import current_player
from games.core.refusal import Refusal, no_such_game
from games.core.responses import api, json_response
from games.core.rounding import round_half_up
from games.models import Game, Player
from games.play.lookup import find_game, owns

_CHARTED = 60  # more would blur on a phone


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    try:
        player = _admit(request)
    except Refusal as refusal:
        return render(request, "429.html", status=refusal.status)
    report = report_on(player)
    context = {"player": player, "report": report}
    return render(request, "coach/coach.html", context | _findings(request, report))


@api(schema.FINDINGS)
def figures(request: HttpRequest) -> HttpResponse:
    player = _admit(request)
    figures = report_on(player).as_json()  # first, since it may study a game that gives a drill
    return json_response(figures | {"drills_due": len(drills_today(request, player).keys)})


@api(schema.ACCURACY)
def accuracy(request: HttpRequest, game_id: str) -> HttpResponse:
    _admit(request)
    game = find_game(game_id)
    if game is None or not owns(request, game):
        raise no_such_game()
    if not game.final:
        raise not_final()
    return found_or_pending(accuracy_of(game))


def review_fact(request: HttpRequest, game: Game) -> str:
    if owns(request, game) and may_have_accuracy(game):
        return render_to_string("coach/review_fact.html", {"game": game})
    return ""


def _admit(request: HttpRequest) -> Player | None:
    """A visitor who has stored nothing costs nothing, and so is not counted."""
    if player := current_player(request):
        limits.LOOKS.charge(player.pk)
    return player


def _findings(request: HttpRequest, report: Report) -> dict[str, Any]:
    scores = report.scores
    if not scores:
        return {"games_to_habits": findings.GAMES_FOR_HABITS}
    charted = scores[-_CHARTED:]
    numbered = enumerate(charted, len(scores) - len(charted) + 1)
    return {
        "trend": findings.trend_of(scores),
        "recent_games": min(len(scores), findings.RECENT),
        "points": [(number, round_half_up(100 * each.accuracy, 1)) for number, each in numbered],
        "games_to_trend": max(findings.GAMES_FOR_A_TREND - len(scores), 0),
        "games_to_habits": max(findings.GAMES_FOR_HABITS - len(scores), 0),
        "habits": [
            {
                "found": found,
                "kind": HABITS[found.key],
                "example": example_of(request, found.key, report.latest),
            }
            for found in report.habits
        ],
        "regrade": regrade(scores),
    }

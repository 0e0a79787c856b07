"""The review of a game that was played elsewhere. Its address holds it, and nothing is stored."""

from collections.abc import Hashable
from dataclasses import asdict
from hashlib import sha256

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis import reviews, schema
from games.analysis.question import Question, field_keys, keys_of, read_fair_game
from games.analysis.review_findings import findings
from games.analysis.searches import admit, found_or_pending
from games.core import limits, queues
from games.core.refusal import Refusal
from games.core.responses import api
from games.engine import Position, format_game
from games.models import Status
from games.play.state import Json, describe_position
from games.reading import Moves


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    if not request.GET:
        return redirect("solve")
    try:
        limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
        question, line = read_fair_game(request, field_keys(request.GET))
    except Refusal as refusal:
        why = {"reason": refusal.message, "query": request.GET.urlencode()}
        return render(request, "analysis/imported_refused.html", why, status=refusal.status)
    context = {"boot": replay_of(question, line), "query": question.query(line), "is_owner": True}
    return render(request, "analysis/imported.html", context)


@api(schema.REVIEW_TEXT)
def review(request: HttpRequest) -> HttpResponse:
    asker = admit(request)
    question, line = read_fair_game(request, keys_of(request))
    found = _findings(question.start, line, asker)
    return found_or_pending(found and replay_of(question, line) | found)


def replay_of(question: Question, line: Moves) -> Json:
    """The keys of `reviews.replay_of`."""
    end = question.start.play_line(line)
    return {
        "id": None,
        "status": Status.WON if end.won else Status.LOST if end.lost else Status.PLAYING,
        "ending": None,
        "deal": question.number,
        **asdict(end.rules),
        "moves": sum(not move.goes_home for move in line),
        "start": describe_position(question.start),
        "line": [str(move) for move in line],
    }


def _findings(start: Position, line: Moves, asker: Hashable) -> Json | None:
    key = f"review:{sha256(format_game(start, line).encode()).hexdigest()}"
    known: Json | None = caches["hints"].get(key)
    if known:
        return known
    queued = queues.PATIENT.submit(key, asker, lambda: _search(start, line, key))
    return queued.result() if queues.finishes(queued, reviews.PATIENCE_SECONDS) else None


def _search(start: Position, line: Moves, key: str) -> Json:
    found = findings(start, line)
    caches["hints"].set(key, found)
    return found

"""The review of a computer's game. No game is stored for it, so the page holds its moves."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.analysis.imported import replay_of
from games.analysis.question import Question
from games.engine import Move, unpack
from games.races import snapshot
from games.races.computers.script import RESIGN, UNDO, standing_moves


@require_safe
@never_cache
@ensure_csrf_cookie
def page(request: HttpRequest, race_id: str, seat_id: int) -> HttpResponse:
    """There is none until the race is over."""
    found = snapshot.read(race_id)
    played = found.seats if found and found.status == "over" else []
    seat = next((seat for seat in played if seat.id == seat_id and seat.steps), None)
    if found is None or seat is None:
        raise Http404
    position = start = unpack(seat.steps[0].board, any_card=found.race.any_card)
    line: list[Move] = []
    for move in map(Move.parse, standing_moves(seat.steps)):
        position, sent_home = position.play(move).autoplay()
        line += [move, *sent_home]
    outcome = {"status": seat.status, "clock_ms": seat.clock_ms}
    context = {
        "boot": replay_of(Question(start), tuple(line)) | outcome,
        "race": found.race,
        "name": found.names[seat.player],
        "undos": sum(step.do == UNDO for step in seat.steps),
        "gave_up": seat.steps[-1].do == RESIGN,
    }
    return render(request, "races/computer_review.html", context)

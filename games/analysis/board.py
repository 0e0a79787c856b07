"""The analysis board's questions. They come at the pace of play, so each search is short."""

from collections.abc import Hashable
from dataclasses import asdict

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse

from games import solver
from games.analysis import reasons, schema, solutions
from games.analysis.move_costs import costs_in, is_settled
from games.analysis.question import keys_of, read_fair_game
from games.analysis.searches import admit
from games.core import queues
from games.core.json_input import optional
from games.core.responses import api, json_response
from games.engine import Position, format_board, pack
from games.play.state import Json

BUDGET = solver.Budget(seconds=1)
PATIENCE_SECONDS = 20


@api(schema.ANALYSE)
def analyse(request: HttpRequest) -> HttpResponse:
    asker, keys = admit(request), keys_of(request)
    with_costs = bool(optional(keys, "costs", bool))
    question, line = read_fair_game(request, keys)
    position = question.start.play_line(line)
    found = _analysis_of(position, asker, with_costs=with_costs)
    return json_response(found | {"board": format_board(position)} | asdict(position.rules))


def _analysis_of(position: Position, asker: Hashable, *, with_costs: bool) -> Json:
    key = f"analysis:{with_costs}:{position.any_card}:{pack(position)}"
    known: Json | None = caches["hints"].get(key)
    if known:
        return known
    # Not behind reviews, which can take a quarter of a minute each.
    queued = queues.PROMPT.submit(key, asker, lambda: _search(position, key, with_costs=with_costs))
    return queues.wait_for(queued, PATIENCE_SECONDS)


def _search(position: Position, key: str, *, with_costs: bool) -> Json:
    win = solutions.remembered(position) or solver.shortest(position, BUDGET)
    win, costs = costs_in(position, win) if with_costs else (win, None)
    found = win.as_json() | {"reason": reasons.of(position, win.line), "costs": costs}
    # What a busy moment left unproved may well be proved at the next.
    if is_settled(win) and all(cost["proved"] for cost in costs or ()):
        caches["hints"].set(key, found)
    return found

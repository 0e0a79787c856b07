"""What the solver says of a stored game, as JSON."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from games.analysis import advice, schema
from games.analysis.reviews import is_queued, not_final, review_of
from games.analysis.searches import admit, found_or_pending
from games.analysis.solutions import solution_of
from games.core import queues
from games.core.refusal import Refusal
from games.core.responses import View, api, json_response
from games.models import Game
from games.play import spoilers
from games.play.log import line_of
from games.play.lookup import find_game, visible_game
from games.play.orders import as_number


def _for_a_final_game(view: Callable[[HttpRequest, Game], HttpResponse]) -> View:
    @wraps(view)
    def answer(request: HttpRequest, game_id: str) -> HttpResponse:
        game = find_game(game_id)
        if game is None or not game.final:
            visible_game(request, game_id)  # to most, an unfinished game does not exist
            raise not_final()
        if reason := spoilers.why_withheld(request, game):
            raise Refusal("forbidden", reason)
        return view(request, game)

    return answer


@api(schema.REVIEW)
@_for_a_final_game
def review(request: HttpRequest, game: Game) -> HttpResponse:
    # Asking again starts no search, and a class that is waiting would soon use up its limit.
    return found_or_pending(review_of(game, admit(request, free=is_queued(game))))


@api(schema.SHORTEST)
@_for_a_final_game
def shortest(request: HttpRequest, game: Game) -> HttpResponse:
    line, place = line_of(game), as_number(request.GET.get("place", "0"))
    if not isinstance(place, int) or place > len(line):
        message = _("“place” must be a whole number from 0 to %(most)s.") % {"most": len(line)}
        raise Refusal("malformed", message)
    asker = admit(request)
    return found_or_pending(solution_of(game.deal.start.play_line(line[:place]), asker))


@api(schema.VERDICT)
def verdict(request: HttpRequest, game_id: str) -> HttpResponse:
    game = visible_game(request, game_id)
    if not game.light:
        raise Refusal("forbidden", _("Switch the light on first. It marks the game assisted."))
    found = queues.wait_for(advice.verdict_on(game))
    rules = {"cells": game.deal.cells, "any_card": game.deal.any_card}
    return json_response({"version": game.version, "verdict": found, **rules})

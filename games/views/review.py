"""A final game's review as JSON, and the routes of the solver's page."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from games.analysis.reviews import not_final, review_of
from games.analysis.solutions import solution_of
from games.daily.spoilers import may_review
from games.models import Game
from games.play.log import line_of
from games.play.lookup import find_game, visible_game
from games.refusal import Refusal
from games.views import solve
from games.views.query import as_number
from games.views.responses import View, api
from games.views.review_page import why_withheld
from games.views.searches import admit, found_or_pending


def _for_a_final_game(view: Callable[[HttpRequest, Game], HttpResponse]) -> View:
    @api("GET")
    @wraps(view)
    def answer(request: HttpRequest, game_id: str) -> HttpResponse:
        game = find_game(game_id)
        if game is None or not game.final:
            visible_game(request, game_id)  # to most, an unfinished game does not exist
            raise not_final()
        if not may_review(request.user, game):
            raise Refusal("forbidden", why_withheld(request, game))
        return view(request, game)

    return answer


@_for_a_final_game
def review(request: HttpRequest, game: Game) -> HttpResponse:
    return found_or_pending(review_of(game, admit(request)))


@_for_a_final_game
def shortest(request: HttpRequest, game: Game) -> HttpResponse:
    line, place = line_of(game), as_number(request.GET.get("place", "0"))
    if not isinstance(place, int) or place > len(line):
        message = _("“place” must be a whole number from 0 to %(most)s.") % {"most": len(line)}
        raise Refusal("malformed", message)
    asker = admit(request)
    return found_or_pending(solution_of(game.deal.start.play_line(line[:place]), asker))


urlpatterns = [
    path("api/games/<game:game_id>/review", review),
    path("api/games/<game:game_id>/shortest", shortest),
    path("solve", solve.page, name="solve"),
    path("api/solve", solve.solve),
    path("api/boards", solve.read),
]

"""The daily's leaderboard and standings, as JSON."""

from datetime import date
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import limits
from games.core.names import public_names
from games.core.paging import places_asked
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import api, json_response
from games.daily import dates, periods, schema, totals
from games.daily.attempts import ranked_attempt
from games.daily.leaderboard import Leaderboard, Score
from games.daily.spoilers import may_see_solutions
from games.daily.standings import Place, Standings
from games.models import Game


@api(schema.TODAY)
def today(request: HttpRequest) -> HttpResponse:
    return leaderboard(request, day=timezone.localdate())


@api(schema.LEADERBOARD)
def leaderboard(request: HttpRequest, day: date) -> HttpResponse:
    try:
        dates.check_playable(day)
    except Refusal as refusal:
        raise Refusal("not_found", refusal.message) from None
    places, board = _admit(request), Leaderboard(day)
    replays = may_see_solutions(request.user, day)
    results = [
        {"rank": rank, "name": str(name), **score._asdict(), "game": game if replays else None}
        for rank, name, score, game in board.rows(*places)
    ]
    return json_response(
        {
            "date": day,
            "open": dates.is_open(day),
            "players": len(board),
            "did_not_win": board.did_not_win(),
            "results": results,
            "you": _own_result(board, ranked_attempt(current_player(request), day)),
        }
    )


@api(schema.THIS_WEEK)
def this_week(request: HttpRequest) -> HttpResponse:
    return standings(request, key=periods.Week.of(timezone.localdate()).key)


@api(schema.STANDINGS)
def standings(request: HttpRequest, key: str) -> HttpResponse:
    period = periods.named(key)
    if period is None:
        raise Refusal("not_found", _("That week or month has no daily deals."))
    start, stop = _admit(request)
    totals.catch_up()
    ranking, player = Standings(period), current_player(request)
    places, own = ranking.places(start, stop), ranking.place_of(player.pk) if player else None
    names = public_names(place.player for place in places)
    results = [
        {"name": str(names[place.player]), **_figures(place)}
        for place in places
        if place.player in names
    ]
    return json_response(
        {
            "period": period.key,
            "open": not period.is_over,
            "players": ranking.count(),
            "results": results,
            "you": own and _figures(own),
        }
    )


def _admit(request: HttpRequest) -> tuple[int, int]:
    """Count the request, and return the places at which its page starts and stops."""
    limits.READINGS_PER_ADDRESS.charge(limits.address_of(request))
    start, stop = places_asked(request, schema.ROWS)
    return min(start, schema.MOST_ROWS), min(stop, schema.MOST_ROWS)


def _own_result(board: Leaderboard, attempt: Game | None) -> dict[str, Any] | None:
    if attempt and (standing := board.standing(attempt)):
        return {"rank": standing.rank, **Score.of(attempt)._asdict(), "listed": attempt.listed}
    return None


def _figures(place: Place) -> dict[str, int]:
    return {"rank": place.rank, "points": place.points, "days": place.days}

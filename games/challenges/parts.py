"""What challenges add to a review, the Friends page and a club's."""

from collections.abc import Sequence

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.challenges import lists, notices, sending
from games.core.players import current_player
from games.models import Game
from games.play.lookup import owns

_MOST_ON_FRIENDS = 5


def review_offer(request: HttpRequest, game: Game) -> str:
    if not owns(request, game) or sending.why_unsendable(request, game):
        return ""
    sent_to = notices.addressees([game])[game.id]
    context = {"game": game, "sent": sending.sent_from(game), "sent_to": sent_to}
    return render_to_string("challenges/review_offer.html", context)


def of_player(request: HttpRequest) -> str:
    player = current_player(request)
    ids = lists.of_player(player)
    shown = lists.items(ids[:_MOST_ON_FRIENDS], player)
    context = {"items": shown, "has_more": len(ids) > len(shown)}
    return render_to_string("challenges/friends.html", context)


def of_club(request: HttpRequest, members: Sequence[int]) -> str:
    context = {"items": lists.items(lists.of_members(members), current_player(request))}
    return render_to_string("challenges/club.html", context)

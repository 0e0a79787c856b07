"""A challenge's page with its Start button, and the list of a player's challenges."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.challenges import lists, notices
from games.challenges.page import describe_challenge
from games.challenges.results import find_challenge
from games.core.names import named_player
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.responses import not_found_page
from games.models.challenge import CHALLENGE
from games.play.dealing import new_game
from games.play.orders import Order

_PAGE_SIZE = 25


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    """A POST is the Start button."""
    try:
        challenge = find_challenge(challenge_id)
    except Refusal as refusal:
        return not_found_page(request, refusal.message)
    status = 200
    if request.method == "POST":
        try:
            named_player(request, request.POST.get("name"))
            return redirect(new_game(request, Order(kind=CHALLENGE, choice=challenge)))
        except Refusal as refusal:
            messages.error(request, str(refusal.message))
            status = refusal.status
    if player := current_player(request):
        notices.mark_seen(player, challenge)
    context = describe_challenge(challenge, player)
    return render(request, "challenges/challenge.html", context, status=status)


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    page = Paginator(lists.of_player(player), _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "items": lists.items(list(page), player)}
    return render(request, "challenges/own.html", context)

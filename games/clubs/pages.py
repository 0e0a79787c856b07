"""What the views of clubs share."""

from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.clubs import limits, roster
from games.core.players import ensure_player
from games.core.refusal import Refusal
from games.core.responses import View


def page(view: View) -> View:
    """A page that its own form posts to. A Refusal that it raises becomes the page."""

    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            if request.method == "POST" and request.user.is_authenticated:
                limits.CLUB_CHANGES.charge(request.user.pk)
            return view(request, **arguments)
        except Refusal as refusal:
            context = {"reason": refusal.message}
            return render(request, "clubs/refused.html", context, status=refusal.status)

    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(answer))


def members_page(view: View) -> View:
    """A page whose view is given the caller's player, and the roster in place of the slug."""

    @wraps(view)
    def answer(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        player = ensure_player(request)
        return view(request, player, roster.for_member(slug, player), **arguments)

    return page(login_required(answer))

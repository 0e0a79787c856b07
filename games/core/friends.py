"""The Friends page, which is made of features' parts."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.core import features
from games.models import Player

_ADDRESS = "/friends"


def link(section: str, waits: Callable[[HttpRequest, Player], bool] | None = None) -> features.Link:
    """For a feature that has a part on the page, and its own pages under `section`."""
    label = pgettext_lazy("navigation", "Friends")
    return features.Link(label, _ADDRESS, "friends", in_header=True, section=section, waits=waits)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    if all(each.address != _ADDRESS for feature in features.switched_on for each in feature.links):
        raise Http404
    return drawn(request)


@never_cache
@ensure_csrf_cookie
def drawn(request: HttpRequest, status: int = 200) -> HttpResponse:
    return render(request, "friends.html", status=status)

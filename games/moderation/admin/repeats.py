"""Acting once on a form that is sent twice. The site runs the second after the first."""

from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from games.core.responses import View

_REMEMBERED_SECONDS = 600


def acting_once(view: View) -> View:
    """A repeat of an admin's last action goes where that one did.

    Each copy of a form has a CSRF token of its own, so the same action asked for afresh is done.
    """

    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        if "csrfmiddlewaretoken" not in request.POST:
            return view(request, *args, **options)
        key = f"last-action:{request.user.pk}"
        sent = repr((request.path, list(request.POST.lists())))
        form = salted_hmac(__name__, sent, algorithm="sha256").hexdigest()  # it may hold a password
        if address := cache.get(key, {}).get(form):
            return HttpResponseRedirect(address)
        response = view(request, *args, **options)
        if isinstance(response, HttpResponseRedirect):
            cache.set(key, {form: response.url}, _REMEMBERED_SECONDS)
        return response

    return answer

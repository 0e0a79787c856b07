"""Who may sign up while the site is by invitation."""

from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from eightoff_site.accounts.models import Invitation
from games.core import features, site_settings
from games.core.refusal import OUTAGES

_SESSION_KEY = "invitation"


class NotInvited(Exception):
    pass


@require_safe
@never_cache
def follow(request: HttpRequest, token: str) -> HttpResponse:
    """Only signing up takes a place, so a chat app's preview of the link uses none."""
    if Invitation.objects.filter(token=token, places__gt=0).exists():
        request.session[_SESSION_KEY] = token
    elif not may_sign_up(request):
        return render(request, "account/signup_closed.html", {"expired": True}, status=404)
    return redirect("account_signup")


def may_sign_up(request: HttpRequest) -> bool:
    return not _needs_a_place(request) or _held(request).exists()


def context(request: HttpRequest) -> dict[str, object]:
    """Gives every template `may_sign_up`, so that no page urges what the visitor cannot do."""

    def is_offered() -> bool:
        try:
            return hasattr(request, "session") and may_sign_up(request)
        except OUTAGES:  # a page that needs nothing else from the database still opens
            return False

    return {"may_sign_up": SimpleLazyObject(is_offered)}


def take_a_place(request: HttpRequest) -> None:
    """Call it in the transaction that stores the account."""
    if _needs_a_place(request) and not _held(request).update(places=F("places") - 1):
        raise NotInvited


def _needs_a_place(request: HttpRequest) -> bool:
    by_invitation = site_settings.current(request).by_invitation
    inviters = (each.invites for each in features.switched_on if each.invites)
    return by_invitation and not any(invites(request) for invites in inviters)


def _held(request: HttpRequest) -> QuerySet[Invitation]:
    return Invitation.objects.filter(token=request.session.get(_SESSION_KEY, ""), places__gt=0)

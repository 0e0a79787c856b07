"""Whichever way a guest logs in, their games come along."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import ngettext

from eightoff_site.accounts.models import User
from games.core.players import GUEST_KEY, forget_guest
from games.play.merging import merge_guest


def keep_guest_games(request: HttpRequest, user: User, **kwargs: Any) -> None:
    guest_id = request.session.get(GUEST_KEY)
    if guest_id is None:
        return
    gained = merge_guest(guest_id, user)
    forget_guest(request)
    if gained:
        text = ngettext(
            "The game you played here is now in your account.",
            "The %(count)d games you played here are now in your account.",
            gained,
        )
        messages.success(request, text % {"count": gained}, fail_silently=True)

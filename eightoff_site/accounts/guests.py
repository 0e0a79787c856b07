"""Whichever way a guest logs in, their games come along."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from eightoff_site.accounts.models import User
from games.core.players import GUEST_KEY, forget_guest
from games.core.sessions import session_of
from games.models import Game
from games.play.merging import Merge, merge_guest

_MOST_NAMES = 3


def keep_guest_games(request: HttpRequest, user: User, **kwargs: Any) -> None:
    guest_id = request.session.get(GUEST_KEY)
    if guest_id is None:
        return
    with session_of(request).storing():  # the guest's cookie works until their games have moved
        merge = merge_guest(guest_id, user)
        forget_guest(request)
    for level, text in _news_of(merge):
        messages.add_message(request, level, text, fail_silently=True)


def _news_of(merge: Merge) -> Iterator[tuple[int, str]]:
    if merge.gained:
        text = ngettext(
            "The game you played here is now in your account.",
            "The %(count)d games you played here are now in your account.",
            merge.gained,
        )
        yield messages.SUCCESS, text % {"count": merge.gained}
    for text in merge.news:
        yield messages.INFO, text
    if games := merge.guest_repeats:
        text = ngettext(
            "%(games)s: your account had already seen this deal, "
            "so the game you played here is now practice.",
            "%(games)s: your account had already seen these deals, "
            "so the games you played here are now practice.",
            len(games),
        )
        yield messages.WARNING, text % {"games": _names(games)}
    if games := merge.account_repeats:
        text = ngettext(
            "%(games)s: you finished this deal here first, "
            "so your other game of it is now practice.",
            "%(games)s: you finished these deals here first, "
            "so your other games of them are now practice.",
            len(games),
        )
        yield messages.WARNING, text % {"games": _names(games)}


def _names(games: Sequence[Game]) -> str:
    named, rest = games[:_MOST_NAMES], len(games) - _MOST_NAMES
    names = " · ".join(render_to_string("partials/game_name.html", {"game": g}) for g in named)
    return _("%(names)s and %(rest)d more") % {"names": names, "rest": rest} if rest > 0 else names

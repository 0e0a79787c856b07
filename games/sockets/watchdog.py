"""Closes sockets whose sessions have ended.

It asks the database instead of waiting to be told, so it works whichever process or command
logged the player out, changed the password or banned them, and with Redis away.
"""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from games.refusal import OUTAGES
from games.sockets.database import DatabaseThread

_EVERY_SECONDS = 2


class Pass(NamedTuple):
    """What was true when a socket was let in."""

    session_key: str
    account: tuple[int, str, bool] | None  # id, password hash, and whether staff


_watched: dict[Callable[[], None], Pass] = {}


def pass_of(request: HttpRequest) -> Pass | None:
    user, key = request.user, request.session.session_key
    account = (user.pk, user.password, user.is_staff) if user.is_authenticated else None
    return Pass(key, account) if key else None


def watch(pass_: Pass | None, on_end: Callable[[], None]) -> None:
    if pass_:
        _watched[on_end] = pass_


def forget(on_end: Callable[[], None]) -> None:
    _watched.pop(on_end, None)


async def run() -> None:
    thread = DatabaseThread("watchdog")
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        if not _watched:
            continue
        with contextlib.suppress(*OUTAGES):
            lapsed = await thread.run(_lapsed, set(_watched.values()))
            for on_end in [on_end for on_end, pass_ in _watched.items() if pass_ in lapsed]:
                forget(on_end)
                on_end()


def _lapsed(passes: set[Pass]) -> set[Pass]:
    sessions = Session.objects.filter(expire_date__gt=timezone.now())
    users = get_user_model().objects.filter(is_active=True)
    keys: set[str] = set()
    accounts: set[object] = {None}
    for some in _chunks(passes):
        found = sessions.filter(pk__in=[pass_.session_key for pass_ in some])
        keys.update(found.values_list("pk", flat=True))
        active = users.filter(pk__in=[pass_.account[0] for pass_ in some if pass_.account])
        accounts.update(active.values_list("pk", "password", "is_staff"))
    return {p for p in passes if p.session_key not in keys or p.account not in accounts}


def _chunks(passes: Iterable[Pass]) -> Iterator[list[Pass]]:
    rest = iter(passes)
    while some := list(islice(rest, 500)):
        yield some

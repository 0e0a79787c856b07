"""Closes sockets whose sessions or tokens have ended, or whose staff have lost a permission.

It asks the database instead of waiting to be told, so it works whichever process or command
logged the player out, changed the password or banned them, and with Redis away.
"""

import asyncio
import contextlib
from collections.abc import Callable, Collection
from operator import attrgetter
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Model
from django.http import HttpRequest
from django.utils import timezone

from games.core import bulk
from games.core.refusal import OUTAGES
from games.core.sessions import session_of
from games.core.sockets.database import DatabaseThread
from games.core.tokens import token_of
from games.models import Token

_EVERY_SECONDS = 2
_AT_ONCE = 250  # thousands in one go would hold up every move
_ACCOUNT_FIELDS = ("id", "password", "is_staff", "times_banned")

Row = tuple[Any, ...]


class Credentials(NamedTuple):
    """What was true when a socket was let in."""

    session_key: str | None  # None with a token
    account: Row | None  # its values of _ACCOUNT_FIELDS
    permissions: frozenset[str] = frozenset()
    token: str | None = None  # its digest


_watched: dict[Callable[[], None], Credentials] = {}


def credentials_of(request: HttpRequest) -> Credentials | None:
    user, session = request.user, session_of(request)
    key = session.session_key and session.sent_key  # a socket can give the browser no other
    account = attrgetter(*_ACCOUNT_FIELDS)(user) if user.is_authenticated else None
    if token := token_of(request):
        return Credentials(None, account, token=token.digest)
    permissions = frozenset(user.get_all_permissions() if user.is_staff else ())
    return Credentials(key, account, permissions) if key else None


def watch(credentials: Credentials | None, on_end: Callable[[], None]) -> None:
    if credentials:
        _watched[on_end] = credentials


def forget(on_end: Callable[[], None]) -> None:
    _watched.pop(on_end, None)


async def run() -> None:
    thread = DatabaseThread("watchdog")
    while True:
        if not (sockets := list(_watched)):
            await asyncio.sleep(_EVERY_SECONDS)
        starts = range(0, len(sockets), _AT_ONCE)
        for start in starts:
            with contextlib.suppress(*OUTAGES):
                await _check(thread, sockets[start : start + _AT_ONCE])
            await asyncio.sleep(_EVERY_SECONDS / len(starts))


async def _check(thread: DatabaseThread, sockets: list[Callable[[], None]]) -> None:
    held = set(filter(None, map(_watched.get, sockets)))
    if lapsed := await thread.run(_lapsed, held):
        for on_end in sockets:
            if _watched.get(on_end) in lapsed:
                forget(on_end)
                on_end()


def _lapsed(held: set[Credentials]) -> set[Credentials]:
    keys = _unmatched(
        {(credentials.session_key,) for credentials in held if credentials.session_key},
        Session,
        ("session_key",),
        "expire_date > %s",
        connection.ops.adapt_datetimefield_value(timezone.now()),
    )
    accounts = _unmatched(
        {credentials.account for credentials in held if credentials.account},
        get_user_model(),
        _ACCOUNT_FIELDS,
        "is_active",
    )
    tokens = _unmatched({(each.token,) for each in held if each.token}, Token, ("digest",), "TRUE")
    ended = {
        each
        for each in held
        if (each.session_key,) in keys or (each.token,) in tokens or each.account in accounts
    }
    return ended | _demoted(held - ended)


def _demoted(held: set[Credentials]) -> set[Credentials]:
    """Few staff have a socket open, so each is asked about in the usual way."""
    staff = {each: each.account[0] for each in held if each.account and each.permissions}
    users = get_user_model().objects.in_bulk(set(staff.values()))
    granted = {pk: user.get_all_permissions() for pk, user in users.items()}
    return {each for each, pk in staff.items() if not each.permissions <= granted.get(pk, set())}


def _unmatched(
    rows: Collection[Row], model: type[Model], names: tuple[str, ...], test: str, *arguments: Any
) -> set[Row]:
    """The rows that no row of the model's table equals and passes the test: as a rule, none.

    Reading back every match instead, or building this with the ORM, would hold up the moves.
    """
    if not rows:
        return set()
    table, same = model._meta.db_table, " AND ".join(f"{name} = given.{name}" for name in names)
    with connection.cursor() as cursor:
        given, values = bulk.given(cursor, table, names, rows)
        cursor.execute(
            f"SELECT {', '.join(names)} FROM {given} "
            f"WHERE (SELECT 1 FROM {table} WHERE {same} AND {test}) IS NULL",
            [values, *arguments],
        )
        return set(cursor.fetchall())

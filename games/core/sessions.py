"""Sessions, which are all that a guest has.

They are Django's, in the database, but for this: a session that gets a new key, as it does at a
login, keeps its old one until the new is stored. So a request that is cut short loses nobody.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Self, cast

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.encoding import force_str

RENEWED_EVERY = timedelta(days=1)
# How long requests with a replaced cookie may still be on their way. A browser that sends it
# later than this never got the new one, and is a new visitor.
HANDOVER = timedelta(seconds=30)

_RENEWED_AT = "renewed_at"


class _AnySignature(signing.Signer):
    def unsign(self, signed_value: str) -> str:
        # Drop the timestamp and the signature, without checking either.
        return signed_value.rpartition(self.sep)[0].rpartition(self.sep)[0]


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL, which PostgreSQL refuses even to look for.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
        self.sent_key = self.session_key  # what the browser had
        self.stored_key = self.session_key  # what it should have after this request
        self.logged_out = False

    @classmethod
    def named_by(cls, request: HttpRequest) -> Self:
        """The cookie may be from before the site took another prefix for its cookies' names."""
        own = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        keys = {
            key
            for name, key in request.COOKIES.items()
            if name.endswith("sessionid") and key.isalnum()
        }
        if keys <= {own}:
            return cls(own)
        known = set(_unexpired().filter(pk__in=keys).values_list("pk", flat=True))
        return cls(own if own in known else min(known, default=own))

    def decode(self, session_data: str | bytes) -> dict[str, Any]:
        """The data never leaves the server, so its signature proves nothing.

        Checking it would part every guest from their games when the secret key changes.
        """
        return dict(_AnySignature().unsign_object(force_str(session_data)))

    def create(self) -> None:
        self.renew()
        super().create()

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:  # the database is away, or another tab has just logged in
            raise OperationalError("The session could not be stored.") from error

    def cycle_key(self) -> None:
        """Leaves the old key for `storing` to end."""
        self.create()

    def renew(self) -> None:
        self[_RENEWED_AT] = int(timezone.now().timestamp())

    @property
    def is_due_for_renewal(self) -> bool:
        age = timezone.now().timestamp() - self.get(_RENEWED_AT, 0)
        return self.session_key is not None and age > RENEWED_EVERY.total_seconds()

    @property
    def was_just_replaced(self) -> bool:
        """Whether the request came with a cookie that another tab has just had changed."""
        self.keys()  # loading forgets a key that names no session
        if self.session_key or not self.sent_key or self.logged_out:
            return False
        return _unexpired().filter(pk=_handover_key(self.sent_key)).exists()

    @contextmanager
    def storing(self) -> Iterator[None]:
        """Store the session, and end any key that it replaces, in one commit with the block."""
        try:
            with transaction.atomic():
                yield
                if not self.is_empty():
                    self.save()
                if self.stored_key and self.stored_key != self.session_key:
                    self._hand_over(self.stored_key)
        finally:
            self.modified = False
        self.stored_key = self.session_key

    def _hand_over(self, old_key: str) -> None:
        self.delete(old_key)
        note = Session(_handover_key(old_key), self.encode({}), timezone.now() + HANDOVER)
        Session.objects.bulk_create([note], ignore_conflicts=True)


def session_of(request: HttpRequest) -> SessionStore:
    return cast(SessionStore, request.session)


def _handover_key(key: str) -> str:
    """The key of the row which notes that `key` was replaced. No cookie can name it."""
    return f"-{key[:39]}"


def _unexpired() -> QuerySet[Session]:
    return Session.objects.filter(expire_date__gt=timezone.now())

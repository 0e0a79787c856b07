"""Tokens, with which a program acts as an account on /api/ and on sockets."""

import re
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from games.core.refusal import Refusal
from games.core.side_writes import on_the_side
from games.models import Player, Token

PREFIX = "eot_"
MOST_TOKENS = 50

_RANDOM_LENGTH = 40  # 238 bits, which nobody can guess, so a quick hash is enough
_NOTED_EVERY = timedelta(minutes=1)
_OURS = re.compile(rf"(?:^|[\s,\"']){PREFIX}")
_BEARER = re.compile(r"(?:^|,)\s*bearer\b\s*([^,]*)", re.IGNORECASE)
_JWT = re.compile(r"[\w-]+(\.[\w-]*){2,4}")
_SIGNS_OF_A_BROWSER = ("Cookie", "Origin", "Referer")


def make(user: Any, name: str, *, can_play: bool) -> str:
    """Returns the secret, which cannot be had again."""
    secret = PREFIX + get_random_string(_RANDOM_LENGTH)
    with transaction.atomic():
        user.tokens.exclude(seal=user.seal).delete()
        if user.tokens.count() >= MOST_TOKENS:
            message = _("An account can have %(count)s tokens. Revoke one first.")
            raise Refusal("declined", message % {"count": MOST_TOKENS})
        user.tokens.create(name=name, digest=_digest(secret), seal=user.seal, can_play=can_play)
    return secret


def held_by(user: Any) -> QuerySet[Token]:
    """Those that still work, the oldest first."""
    return Token.objects.filter(user=user, seal=user.seal).order_by("id")


def is_offered(request: HttpRequest) -> bool:
    """Whether the request means to use a token, even a wrong one. If so, its cookies are ignored.

    A proxy that guards the site may send an Authorization header of its own: another scheme, a
    JSON Web Token, or any other value that it adds to a browser's request.
    """
    header = request.META.get("HTTP_AUTHORIZATION")
    if not header:
        return False
    if _OURS.search(header):
        return True
    is_garbled = any(not _JWT.fullmatch(value) for value in _BEARER.findall(header))
    return is_garbled and not any(map(request.headers.get, _SIGNS_OF_A_BROWSER))


def sign_in(request: HttpRequest) -> None:
    """Make the request that of its token's account, or raise Refusal."""
    digests = [
        _digest(value.strip()) for value in _BEARER.findall(request.META["HTTP_AUTHORIZATION"])
    ]
    token = Token.objects.select_related("user").filter(digest__in=digests).first()
    if token is None or not token.user.is_active or token.seal != token.user.seal:
        message = _(
            "That token is wrong or has ended. Make one on your account’s page, and send it as "
            "“Authorization: Bearer TOKEN”."
        )
        raise Refusal("unauthorized", message)
    request.user, request.__dict__["token"] = token.user, token
    _note_use(token)


def token_of(request: HttpRequest) -> Token | None:
    return request.__dict__.get("token")


def only_reads(request: HttpRequest) -> bool:
    """Whether the request has a read-only token.

    Such a caller must not even be dealt their cards, or be counted as present.
    """
    token = token_of(request)
    return token is not None and not token.can_play


def read_only() -> Refusal:
    return Refusal("forbidden", _("This token can only read. Make one that can play."))


@on_the_side()
def _note_use(token: Token) -> None:
    now = timezone.now()
    if token.used_at is None or now - token.used_at >= _NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
        Player.objects.filter(user=token.user).update(seen_at=now)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()

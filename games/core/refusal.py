"""Saying no to a player, in the same way on every transport."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import InterfaceError, OperationalError
from django.utils.functional import lazy
from django.utils.translation import gettext, gettext_lazy

from games.engine import EngineError

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# What the database raises when it is away, locked or full.
OUTAGES = (OperationalError, InterfaceError)

_HTTP_STATUS = {
    "malformed": 400,
    "declined": 400,
    "not_final": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "busy": 429,
    "rate_limited": 429,
    "unavailable": 503,
}


class Refusal(Exception):
    """A request that changed nothing. The message is lazy, for threads that know no language."""

    def __init__(self, code: str, message: StrOrPromise) -> None:
        super().__init__(code)
        self.code = code
        self.message = message

    @classmethod
    def of(cls, code: str, error: EngineError) -> Refusal:
        return cls(code, lazy(translated, str)(error))

    @property
    def status(self) -> int:
        """The HTTP status. What the game itself refuses is still a 200."""
        return _HTTP_STATUS.get(self.code, 200)

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "message": str(self.message)}


def translated(error: EngineError) -> str:
    return gettext(error.template) % error.params if error.params else gettext(error.template)


def no_such_game() -> Refusal:
    return Refusal("not_found", gettext_lazy("There is no such game, or it is someone else’s."))


def unavailable() -> Refusal:
    return Refusal(
        "unavailable", gettext_lazy("The server cannot save right now. Nothing has been lost.")
    )


def account_changed() -> Refusal:
    return Refusal(
        "unavailable", gettext_lazy("Your account changed in another tab just then. Try again.")
    )


def only_watching() -> Refusal:
    return Refusal("forbidden", gettext_lazy("Only its player can change this game."))

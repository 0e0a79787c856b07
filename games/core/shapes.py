"""How a JSON route describes itself, for `@api(...)`, and so for /api/openapi.json.

A folder keeps these in its schema.py. A request's shape is a msgspec Struct, which
`json_input.read_as` checks. An answer's is a TypedDict, to which the tests hold every real answer.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, Any, ClassVar, Literal, TypedDict

from msgspec import Meta


def doc(text: str, **json_schema: Any) -> Meta:
    """What a key means. Other keywords of JSON Schema are published, but not checked on reading."""
    return Meta(description=text, extra_json_schema=json_schema or None)


@dataclass(frozen=True)
class Operation:
    """One method of a route."""

    method: ClassVar[str]

    summary: str
    answer: Any  # a shape, or a tuple of those that it may be
    _: KW_ONLY
    details: str = ""
    body: Any = None  # like `answer`
    query: Any = None  # a TypedDict
    refusals: Mapping[str, str] = field(default_factory=dict)  # when each code is given here
    refused: Any = None  # the shape of a refusal, if it has more than `Refused`
    may_be_pending: bool = False
    only_reads: bool = False  # a POST that changes nothing, which a read-only token may send
    takes_files: bool = False  # the body may also be a form, or a file's own bytes
    # What each argument of the path means, but for ids, which are named like `game_id`.
    arguments: Mapping[str, str] = field(default_factory=dict)
    # Where one route does several jobs, the arguments of the path that choose this one.
    only_for: Mapping[str, str] = field(default_factory=dict)


class Get(Operation):
    method = "GET"


class Post(Operation):
    method = "POST"


ERROR_CODES = {
    "illegal": "The rules or the kind of game forbid it, or there is nothing to undo or redo.",
    "stale": "The command was for another version.",
    "finished": "The game is final.",
    "too_long": "The game is at its limit of events, and can only be resigned.",
    "malformed": "The request could not be read.",
    "declined": "That date, puzzle, position or action is not open to you.",
    "not_final": "The game is not over.",
    "unauthorized": "The token is wrong, or was ended by its owner, a new password or a ban.",
    "forbidden": "The CSRF token is missing, you may only watch or read, or the review is "
    "withheld.",
    "not_found": "There is no such thing, or it is someone else’s.",
    "too_large": "The request is over a limit of size.",
    "busy": "The solver’s queue is full. A command gets 200.",
    "rate_limited": "There were too many requests. Wait as `Retry-After` says.",
    "unavailable": "The database did not answer, or a login or logout replaced the request’s "
    "cookie within the last 30 seconds.",
}


class Error(TypedDict):
    code: Annotated[str, doc("What kind of refusal it is.", enum=[*ERROR_CODES])]
    message: Annotated[str, doc("For the player, in their language.")]


class Refused(TypedDict):
    """The request changed nothing. This is a state with no game in it."""

    type: Literal["state"]
    reply_to: None
    error: Error
    game: None


class Pending(TypedDict):
    pending: Annotated[bool, doc("Always true.", const=True)]


class Done(TypedDict):
    """An empty object: there is nothing to add."""


Time = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
Date = Annotated[str, Meta(extra_json_schema={"format": "date"})]
GuestName = Annotated[str, doc("What a guest is to be called. An account has its username.")]

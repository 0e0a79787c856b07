"""What challenges add to the API."""

from typing import Annotated, Literal, TypedDict

from msgspec import Struct

from games.core.shapes import Done, Get, GuestName, Post, doc
from games.play import schema as play


class ChallengeToSend(Struct):
    game: Annotated[str, doc("The id of one of the caller’s final games.")]
    name: GuestName | None = None


class SentChallenge(TypedDict):
    id: Annotated[str, doc("Play it by sending this as `challenge` to `POST /api/games`.")]
    url: Annotated[str, doc("The link to share.")]
    text: Annotated[str, doc("Words to share with the link.")]
    note: Annotated[str, doc("Words that tell the sender who can play it.")]
    needs_name: Annotated[bool, doc("The sender is a guest who has no name yet.")]


class ChallengeResult(TypedDict):
    name: Annotated[str, doc("The player’s name.")]
    status: play.GameStatus
    moves: play.Moves
    undos: play.Undos
    clock_ms: play.Clock
    home: Annotated[int, doc("How many cards are home.")]
    rank: Annotated[int, doc("From 1. Null for a game that has no place.")] | None
    assisted: play.Assisted
    practice: play.Practice
    sender: Annotated[bool, doc("Whether this player sent the challenge.")]
    you: Annotated[bool, doc("Whether this player is the caller.")]


class ChallengeTable(TypedDict):
    id: Annotated[str, doc("The challenge’s id.")]
    results: Annotated[list[ChallengeResult], doc("Best first.")]


class Ghost(TypedDict):
    name: Annotated[str, doc("The sender’s name.")]
    trail: Annotated[
        list[tuple[int, int]], doc("Each change, as milliseconds on the clock and cards home.")
    ]


class GhostAnswer(TypedDict):
    ghost: Annotated[Ghost, doc("Null if the sender’s game is no longer shown.")] | None


class Delivery(TypedDict):
    to: Annotated[str, doc("The name of the player whom it is for.")] | None
    final: play.Final
    url: Annotated[str, doc("The challenge’s address. Null until it has gone.")] | None


class _InAnOrder(TypedDict, total=False):
    challenge: Annotated[str, doc("The id of a challenge to answer.")] | None


class _InAGame(TypedDict, total=False):
    challenge: Annotated[str, doc("Only in an answer to a challenge: its id.")]
    part: Annotated[
        Literal["outgoing-challenge"], doc("Only in a game dealt as a challenge to one player.")
    ]


ADDED_KEYS = {play.DealOrder: _InAnOrder, play.Game: _InAGame}

_NO_SUCH = {"not_found": "There is no such challenge."}

SEND = Post(
    "Send a game as a challenge",
    SentChallenge,
    body=ChallengeToSend,
    refusals={
        "not_final": "The game is not over.",
        "declined": "That game cannot be sent.",
        **play.NO_SUCH_GAME,
    },
)
TABLE = Get("A challenge’s results", ChallengeTable, refusals=_NO_SUCH)
GHOST = Get(
    "The sender’s pace",
    GhostAnswer,
    refusals={"forbidden": "The caller has not started the challenge.", **_NO_SUCH},
)
DELIVERY = Get(
    "What became of a game dealt as a challenge to one player", Delivery, refusals=play.NO_SUCH_GAME
)
CANCEL = Post(
    "Call off a challenge to one player",
    Done,
    details="Its game goes on as any other.",
    refusals={"finished": "The game is over.", **play.NO_SUCH_GAME},
)
DISMISS = Post("Dismiss the caller’s notices of challenges", Done)

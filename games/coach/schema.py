"""What the coach and its drills add to the API."""

from typing import Annotated, NotRequired, TypedDict

from msgspec import Struct

from games.analysis.schema import Better
from games.coach.habits import HABITS
from games.core.shapes import Get, Post, doc
from games.play import schema as play

_Accuracy = Annotated[
    float, doc("The share of the game’s proved choices that were no mistake.", minimum=0, maximum=1)
]
_Showing = Annotated[int, doc("Which showing of the drill this is, from 0.")]


class StudiedGame(TypedDict):
    id: play.GameId
    accuracy: _Accuracy


class Habit(TypedDict):
    key: Annotated[str, doc("A kind of mistake.", enum=[*HABITS])]
    count: Annotated[int, doc("Its mistakes in the last 30 games.")]


class Findings(TypedDict):
    pending: Annotated[int, doc("How many games are yet to be studied.")]
    games: Annotated[list[StudiedGame], doc("Oldest first.")]
    habits: Annotated[list[Habit], doc("The costliest first.")]
    drills_due: Annotated[int, doc("How many drills are left today.")]


class Accuracy(TypedDict):
    """It is null for a game that has none."""

    accuracy: _Accuracy | None


class DrillWin(TypedDict):
    moves: play.WinLength
    shortest: play.Shortest


class Drill(TypedDict):
    """A position, reordered for each showing, and its answer. One from a game says more."""

    key: Annotated[str, doc("What to answer it by.")]
    showing: _Showing
    position: play.Position
    any_card: play.AnyCard
    win: DrillWin
    better: Better
    reason: play.Reason | None
    game: NotRequired[Annotated[str, doc("The id of the game that it comes from.")]]
    played: NotRequired[Annotated[play.Move, doc("The mistake that was played there.")]]
    lost: NotRequired[Annotated[bool, doc("Whether that lost the game.")]]
    cost: NotRequired[Annotated[int, doc("The moves that it wasted, if it did not.")] | None]
    advice: NotRequired[Annotated[str, doc("For the player, in their language.")]]


class DrillsToday(TypedDict):
    done: Annotated[int, doc("How many were answered today.")]
    due: Annotated[int, doc("How many are left today.")]
    drill: Annotated[Drill, doc("The next one.")] | None


class DrillAnswer(Struct):
    showing: _Showing
    right: Annotated[bool, doc("Whether the try was right. Judge it with `/api/analysis`.")]


class Graded(TypedDict):
    graded: Annotated[bool, doc("False if that showing was already answered, or is not due.")]


FINDINGS = Get(
    "The caller’s accuracy and habits",
    Findings,
    details="It also has the caller’s unstudied games studied first.",
)
ACCURACY = Get(
    "The accuracy of the caller’s final game",
    Accuracy,
    refusals={"not_final": "The game is not over.", **play.NO_SUCH_GAME},
    may_be_pending=True,
)
DRILLS = Get("The caller’s drills for today", DrillsToday)
ANSWER_DRILL = Post(
    "Answer a drill",
    Graded,
    body=DrillAnswer,
    arguments={"key": "The drill’s `key`."},
    refusals={"not_found": "The caller has no such drill."},
)

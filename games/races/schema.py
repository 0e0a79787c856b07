"""What races add to the API."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from games.core.shapes import Get, GuestName, Post, Time, doc
from games.history.schema import Statistics
from games.models.race import RACE_TITLE_LENGTH, USUAL_MINUTES
from games.play import schema as play
from games.races.computers.levels import LEVELS
from games.races.constants import MINUTES, MOST_COMPUTERS, ROUNDS
from games.races.seats import Role


def _why_not_levels() -> str:
    message = _("“computers” must be a list of up to %(most)s levels, each from 1 to 5.")
    return message % {"most": MOST_COMPUTERS}


_Computers = Annotated[
    list[Annotated[int, Meta(ge=min(LEVELS), le=max(LEVELS))]],
    Meta(max_length=MOST_COMPUTERS, extra={"refusal": lazy(_why_not_levels, str)()}),
    doc("The level of each computer that the lobby is to have."),
]
_Title = Annotated[str, doc(f"Up to {RACE_TITLE_LENGTH} characters.")]
_Rounds = Annotated[
    int,
    Meta(ge=ROUNDS[0], le=ROUNDS[-1]),
    doc("How many rounds there are. Null leaves the race open-ended."),
]
_Minutes = Annotated[
    int,
    Meta(ge=MINUTES[0], le=MINUTES[-1]),
    doc(f"The time limit of a round, which is {USUAL_MINUTES} by default."),
]
_Public = Annotated[bool, doc("Whether the lobby is listed for anyone to join.")]
_Seat = Annotated[int, doc("A player’s seat in this round.")]
_Name = Annotated[str, doc("The player’s name.")]
_Id = Annotated[str, doc("Each round is a race with its own id.")]


class NewRace(Struct):
    title: _Title | None = None
    rounds: _Rounds | None = None
    minutes: _Minutes | None = None
    computers: _Computers | None = None
    difficulty: play.Grade | None = None
    cells: play.CellCount | None = None
    any_card: play.AnyCard | None = None
    public: _Public | None = None
    name: GuestName | None = None


class Searching(Struct):
    name: GuestName | None = None


class Joining(Struct):
    name: GuestName | None = None
    wait: (
        Annotated[
            bool,
            doc(
                "After the start, take a seat in the next round, with the `role` of `waiting`, "
                "and not a refusal. It is the default when the race has `rounds`."
            ),
        ]
        | None
    ) = None


class Starting(TypedDict, total=False):
    """Without `difficulty`, the race keeps its own. Null asks for any."""

    difficulty: play.Grade | None


class ChosenSeat(Struct):
    seat: _Seat


class ChosenComputers(Struct):
    computers: _Computers


class Following(TypedDict, total=False):
    follow: Annotated[int, doc("A seat, whose position then fills `board`.")]


class SeatedPlayer(TypedDict):
    seat: _Seat
    name: _Name


class Racer(SeatedPlayer):
    """A key that does not apply is left out."""

    home: Annotated[int, doc("How many cards are home.")]
    moves: play.Moves
    place: Annotated[int, doc("From 1.")] | None
    computer: Annotated[int, doc("A computer’s level, from 1 to 5.")] | None
    guest_name: NotRequired[Annotated[str, doc("The name that a guest chose, with no label.")]]
    final: NotRequired[Annotated[bool, doc("True on finishing.")]]
    clock_ms: NotRequired[Annotated[int, doc("The time on finishing.")] | None]
    score: NotRequired[Annotated[int, doc("Points so far, before or after a later round.")]]
    rating: NotRequired[Annotated[int, doc("In a rated race.")]]
    away: NotRequired[
        Annotated[bool, doc("True in a lobby for one who would not be dealt in, being away.")]
    ]


class RaceStanding(TypedDict):
    name: _Name
    points: Annotated[int, doc("One for each racer beaten.")]
    rank: Annotated[int, doc("From 1.")]


class FollowedBoard(play.Position):
    seat: _Seat


class Race(TypedDict):
    """One round, as the caller sees it."""

    id: _Id
    url: Annotated[str, doc("The address that all its rounds share.")]
    title: _Title
    status: Annotated[
        Literal["waiting", "starting", "running", "over"], doc("How the round stands.")
    ]
    game: (
        Annotated[
            str,
            doc(
                "The id of the caller’s game once the race is running, which takes the usual "
                "commands. It is stored when you first ask for it, and a racer who never does has "
                "no result."
            ),
        ]
        | None
    )
    players: Annotated[list[Racer], doc("The racers, computers included.")]
    round: Annotated[int, doc("This round’s number, from 1.")]
    rounds: _Rounds | None
    minutes: _Minutes
    standings: Annotated[list[RaceStanding], doc("Over the finished rounds, best first.")]
    latecomers: Annotated[int, doc("How many players wait for the next round.")]
    open: Annotated[bool, doc("Whether `join` can give a seat, in this round or the next.")]
    host: SeatedPlayer | None
    difficulty: play.Grade | None
    cells: play.CellCount
    any_card: play.AnyCard
    public: _Public
    rated: Annotated[bool, doc("Whether it came from `/api/races/now`, and so moves ratings.")]
    starts_at: Annotated[Time, doc("When the cards are shown.")] | None
    ends_at: Annotated[Time, doc("When time runs out.")] | None
    rematch: Annotated[str, doc("The next round’s id.")] | None
    seat: Annotated[int, doc("The caller’s seat.")] | None
    role: (
        Annotated[
            str,
            doc(
                "The caller’s. `hosting` is without racing, `away` missed the start and only "
                "watches, and `waiting` has a seat in the next round.",
                enum=Role.values,
            ),
        ]
        | None
    )
    hosts: Annotated[bool, doc("Whether the caller is the host.")]
    alone: Annotated[bool, doc("Whether the caller is the host, and no other person is there.")]
    may_rematch: Annotated[bool, doc("Whether the caller may open the next round.")]
    removed: Annotated[list[SeatedPlayer], doc("For a lobby’s host: those whom `readmit` takes.")]
    board: Annotated[FollowedBoard, doc("The position of the seat that is followed.")] | None


class ClosedLobby(TypedDict):
    """The answer when leaving has closed the lobby."""

    id: _Id
    status: Literal["over"]
    game: None
    players: Annotated[list[Racer], doc("Empty.", maxItems=0)]


class RatedResult(TypedDict):
    """`rating`, `change` and `won` are null if the race is not rated after all."""

    rating: Annotated[int, doc("The caller’s rating after the race.")] | None
    change: Annotated[int, doc("What the race did to it.")] | None
    won: Annotated[bool, doc("Whether the caller won.")] | None
    provisional: Annotated[bool, doc("Whether the rating rests on few races yet.")]
    story: Annotated[str, doc("Where it was won or lost, in the player’s language.")]
    review: Annotated[str, doc("The address of that move in the caller’s review.")] | None


class _InAGame(TypedDict, total=False):
    race: Annotated[str, doc("Only in a race: its id.")]


class _InStatistics(TypedDict):
    race_rating: Annotated[int, doc("The caller’s race rating, whatever the filters.")]


ADDED_KEYS = {play.Game: _InAGame, Statistics: _InStatistics}

_NO_SUCH = {"not_found": "There is no such race. A lobby closes after an hour unused."}
_STILL_RACING = {"declined": "The caller is still in another race."}

OPEN = Post(
    "Open a lobby",
    Race,
    details="A player who is alone in such a lobby gets that one.",
    body=NewRace,
    refusals=_STILL_RACING,
)
RACE_NOW = Post(
    "Find a rated race",
    Race,
    details="Or returns the one that the caller is in. It needs no `start`. Keep reading it, "
    "since that is what finds the opponent, or `leave` to cancel. If you are paired into another "
    "lobby, its address answers with that race’s `id`.",
    body=Searching,
    refusals={"declined": "The caller is still racing elsewhere, or is a bot."},
)
STATE = Get(
    "A race’s state",
    Race,
    details="Read a lobby’s state every 20 seconds, or keep its socket open: a player who is "
    "`away` is not dealt in.",
    query=Following,
    refusals={"forbidden": "A racer who is still in play may follow nobody.", **_NO_SUCH},
)
RATING = Get(
    "What a rated race did to the caller’s rating",
    RatedResult,
    refusals={"not_found": "The caller is not racing here for a rating."},
    may_be_pending=True,
)


def _action(name: str, summary: str, answer: Any = Race, **more: Any) -> Post:
    refusals = {
        "declined": "The race is not at a stage that allows it, or has no room.",
        "forbidden": "The caller’s part in the race does not allow it.",
        **_NO_SUCH,
    }
    return Post(summary, answer, only_for={"action": name}, refusals=refusals, **more)


ACTIONS = {
    each.only_for["action"]: each
    for each in (
        _action("join", "Take a seat", body=Joining, details="It acts on the latest round."),
        _action("leave", "Leave a race", (Race, ClosedLobby)),
        _action("start", "As the host, start the round", body=Starting),
        _action("end", "As the host, end the round now"),
        _action("remove", "As the host, remove a player", body=ChosenSeat),
        _action("readmit", "As the host, undo a removal", body=ChosenSeat),
        _action("sit-out", "As the host, do not race"),
        _action("computers", "As the host, choose all the computers", body=ChosenComputers),
        _action(
            "rematch",
            "Open the next round, and seat everyone",
            details="It is for the host. With two players and no `rounds`, either may send it.",
        ),
    )
}

"""What the routes that deal and play take and answer.

A command is read by hand, in messages.py, since that is on the path of every move.
"""

from typing import Annotated, Literal, NotRequired, TypedDict

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from games.core.limits import MAX_EVENTS
from games.core.shapes import Date, Error, Get, Post, doc
from games.engine import MAX_CELLS, MIN_CELLS
from games.models import Ending, Status
from games.play.messages import ACTIONS
from games.solver import Difficulty, Verdict

_GRADES = [grade.value for grade in Difficulty]

Card = Annotated[str, Meta(pattern="^[A2-9TJQK][CDHS]$")]
Move = Annotated[str, Meta(pattern="^[1-8a-gk][1-8a-hk](v[0-9a-f])?$")]
Grade = Annotated[str, doc("A deal’s grade.", enum=_GRADES)]
CellCount = Annotated[int, doc("The number of cells.", minimum=MIN_CELLS, maximum=MAX_CELLS)]
AnyCard = Annotated[bool, doc("Whether any card may fill an empty column, or only a king.")]
GameId = Annotated[str, doc("The game’s id.")]
GameStatus = Annotated[str, doc("How the game stands.", enum=Status.values)]
Final = Annotated[bool, doc("Whether the game’s result can no longer change.")]
GameEnding = Annotated[
    str,
    doc(
        "Null in play. `stuck` is no legal move, `abandoned` is untouched for 30 days, `closed` is "
        "the end of its daily’s date, `timed_out` is that of a race or tournament, `missed` is a "
        "puzzle’s wrong move, and `dropped` is left without a move.",
        enum=Ending.values,
    ),
]
DealNumber = Annotated[int, doc("The deal’s number, if it has one.")]
Moves = Annotated[int, doc("The moves that stand, not counting those to a foundation.")]
Undos = Annotated[int, doc("The moves taken back.")]
Clock = Annotated[int, doc("The game’s clock, in milliseconds.")]
Assisted = Annotated[bool, doc("Whether the player had a hint, the light or a rewind.")]
Practice = Annotated[bool, doc("Whether the game stays out of statistics and rankings.")]
Version = Annotated[int, doc("It rises by one with each change to the game.")]
Winnable = Annotated[
    str,
    doc("It is `unknown` if the search ran out.", enum=[verdict.value for verdict in Verdict]),
]
WinLength = Annotated[int, doc("The win’s moves, not counting those to a foundation.")]
Shortest = Annotated[bool, doc("Whether it is proved that no win is shorter.")]

DealName = Annotated[
    int | str, doc("A deal number, from 1 to 2,147,483,647, or PySolFC’s name, such as `ms11982`.")
]
BoardText = Annotated[str, doc("A board as text, of up to 64 KB, in Freecell Solver’s form.")]
Autoplay = Annotated[bool, doc("Whether cards go home after each move. It is on by default.")]
_ClockRunning = Annotated[bool, doc("Whether the clock is counting.")]


class DealOrder(Struct):
    """At most one key may choose the cards. With none, the deal is random and winnable.

    The rules default to a board’s own, or else to 8 cells and kings only. A feature’s key resumes
    an unfinished attempt or starts one, under that feature’s rules.
    """

    deal: DealName | None = None
    difficulty: Grade | None = None
    board: Annotated[BoardText, doc("A board as text, which is played as practice.")] | None = None
    cells: CellCount | None = None
    any_card: AnyCard | None = None
    autoplay: Autoplay | None = None
    replaces: (
        Annotated[str, doc("A game to resign once this one is dealt, if it is `replaceable`.")]
        | None
    ) = None


class SpareOrder(Struct):
    difficulty: Grade | None = None
    cells: CellCount | None = None
    any_card: AnyCard | None = None
    count: Annotated[int, Meta(ge=1, le=10), doc("Asks for a list of this many.")] | None = None


class SpareToPlay(Struct):
    ticket: Annotated[str, doc("As it was drawn. An account’s is good for that account alone.")]
    autoplay: Autoplay | None = None
    held_ms: (
        Annotated[int, Meta(ge=0), doc("The time from the draw to the first sight of the cards.")]
        | None
    ) = None


class KeptLine(Struct):
    """Give `deal` or `board`."""

    deal: DealName | None = None
    board: BoardText | None = None
    cells: CellCount | None = None
    any_card: AnyCard | None = None
    autoplay: Autoplay | None = None
    assisted: Assisted | None = None
    undos: (
        Annotated[
            Undos,
            Meta(
                ge=0,
                le=MAX_EVENTS**2,  # one restart can undo every move
                extra={"refusal": _("“undos” is not a possible number of undos.")},
            ),
        ]
        | None
    ) = None
    clock_ms: Annotated[Clock, Meta(ge=0)] | None = None
    check: Annotated[bool, doc("Deals nothing, and only says whether it would refuse.")] | None = (
        None
    )


_OwnClock = Annotated[
    int,
    doc(
        "Your own clock, after offline play or a silence. It can add time, up to the game’s age, "
        "but never take it away. A ranked daily or a race ignores it.",
        minimum=0,
    ),
]
_DO = """\
- `move` plays `move`, then any autoplay.
- `undo` and `redo` take back or replay one move with its autoplay.
- `restart` undoes every move. Redo replays them one at a time.
- `resign` makes the game a final loss. In a contest (the ladder, a ranked daily, a race, a \
tournament, a challenge or a puzzle, unless it is practice), it may name any earlier `version`, \
and ends the game as it stands.
- `finish` sends every card home, when that alone wins.
- `autoplay` and `light` switch autoplay or the “still winnable” light. No card moves until the \
next move.
- `hint` adds `hint` to the reply.
- `rewind` undoes back to the last winnable position.

`rewind`, switching the light on, and any hint but an `unknown` one mark the game assisted."""


_SHORT = """\
For a client that works out each move's result itself. On a socket, a `move` that changes nothing \
else may then be answered with the `type` `moved`, whose `game` has only `version`, `dead_end`, \
the clock, and the keys that its kind adds or overrides."""


class Command(TypedDict):
    id: Annotated[
        str,
        doc(
            "Printable characters of your choice. One that is already stored is answered as a "
            "success, and not applied again.",
            minLength=1,
            maxLength=64,
        ),
    ]
    version: Annotated[int, doc("The last version of the game that you saw.")]
    do: Annotated[str, doc(_DO, enum=[*ACTIONS])]
    move: NotRequired[
        Annotated[
            str,
            doc(
                "For `move`: its source and its target, of the columns `1` to `8`, the cells "
                "`abcdefgk` and any foundation, `h`. A run onto an empty column adds `v` and its "
                "length in hexadecimal, as in `51v3`."
            ),
        ]
    ]
    on: NotRequired[Annotated[bool, doc("For `autoplay` and `light`.")]]
    clock_ms: NotRequired[_OwnClock | None]
    ago_ms: NotRequired[
        Annotated[int, doc("How long the command waited offline.", minimum=0)] | None
    ]
    short: NotRequired[Annotated[bool, doc(_SHORT)] | None]


class Heartbeat(TypedDict):
    """It drives the clock, and raises no version."""

    type: Literal["presence"]
    visible: Annotated[bool, doc("Whether the game is on screen.")]
    clock_ms: NotRequired[_OwnClock | None]


class HeartbeatAnswer(TypedDict):
    type: Literal["presence"]
    version: Annotated[int, doc("If it is not yours, fetch the state.")]
    clock_ms: Clock
    clock_running: _ClockRunning


class Position(TypedDict):
    """A card is its rank and its suit, such as `TD` for the ten of diamonds."""

    columns: Annotated[list[list[Card]], doc("Eight columns, each with its exposed card last.")]
    cells: Annotated[list[Card | None], doc("One for each cell, null where it is free.")]
    foundations: Annotated[
        dict[Literal["C", "D", "H", "S"], int], doc("How many cards of each suit are home.")
    ]


class Game(Position):
    """A game as it stands. A card is its rank and its suit, such as `TD`."""

    id: GameId
    kind: Annotated[
        str,
        doc(
            "`ordinary`, `daily` for a ranked attempt, `puzzle`, `challenge`, `race`, "
            "`tournament` or `ladder`."
        ),
    ]
    version: Version
    status: GameStatus
    final: Final
    ending: GameEnding | None
    deal: DealNumber | None
    daily: Annotated[Date, doc("Its daily’s date.")] | None
    legal: Annotated[
        dict[Move, Card],
        doc("Each legal move, with the card that leads it. Empty once the game is final."),
    ]
    any_card: AnyCard
    autoplay: Autoplay
    light: Annotated[bool, doc("Whether the “still winnable” light is on.")]
    moves: Moves
    undos: Undos
    clock_ms: Clock
    clock_running: _ClockRunning
    can_pause: Annotated[bool, doc("Whether hiding the game stops its clock.")]
    replaceable: Annotated[bool, doc("Whether a new game’s `replaces` would resign it.")]
    can_undo: Annotated[bool, doc("Whether `undo` would be accepted.")]
    can_redo: Annotated[bool, doc("Whether `redo` would be accepted.")]
    can_finish: Annotated[bool, doc("Whether `finish` would be accepted.")]
    dead_end: Annotated[bool, doc("Only pointless moves remain.")]
    started: Annotated[bool, doc("It counts: it has had a move, or its kind counts from the deal.")]
    assisted: Assisted
    practice: Practice
    ranked: Annotated[bool, doc("Whether it is a ranked attempt at a daily.")]
    solved: Annotated[
        bool,
        doc(
            "The solver has finished with the deal. Until then, `winnable`, `difficulty`, `par` "
            "and `par_proved` may be null: ask again."
        ),
    ]
    winnable: Annotated[bool, doc("Whether the deal can be won from its start.")] | None
    difficulty: Grade | None
    par: Annotated[int, doc("The fewest moves known to win the deal.")] | None
    par_proved: Shortest | None


class Reason(TypedDict):
    """What a move does to `card`, so that `goal` can go home."""

    effect: Annotated[
        Literal[
            "goes_home",
            "uncovers",
            "digs",
            "makes_place",
            "frees_cell",
            "empties_column",
            "prepares",
        ],
        doc(
            "After `digs`, the card stays covered. `makes_place` gives it a card to build on, and "
            "`prepares` is anything else."
        ),
    ]
    card: Annotated[Card, doc("The card that the move helps.")] | None
    goal: Annotated[Card, doc("In a hint, it is the next card that the win sends home.")]


class Hint(TypedDict):
    """The keys that describe the win are null without one."""

    verdict: Winnable
    move: Annotated[Move, doc("The win’s first move.")] | None
    card: Annotated[Card, doc("The card that leads that move.")] | None
    moves: WinLength | None
    shortest: Shortest | None
    reason: Reason | None


class State(TypedDict):
    """Every command gets one in reply, even a refused one."""

    type: Literal["state"]
    reply_to: Annotated[str, doc("The `id` of the command that this answers.")] | None
    error: Error | None
    game: Annotated[Game, doc("Null when there is no state to show.")] | None
    hint: NotRequired[Hint]


class Line(TypedDict):
    """All that a client needs to undo and redo by itself."""

    start: Position
    steps: Annotated[list[str], doc("Each is a move with its autoplay, such as `6f 6h fh`.")]
    cursor: Annotated[int, doc("How many of the steps stand. The rest can be redone.")]


class GameAndLine(TypedDict):
    game: Game
    line: Line


class Spare(GameAndLine):
    ticket: Annotated[str, doc("For `/api/spare-deals/play`.")]


class Spares(TypedDict):
    spares: Annotated[list[Spare], doc("The answer when a `count` was sent.")]


class NothingDealt(TypedDict):
    """The answer to `check`."""

    game: None


NO_SUCH_GAME = {"not_found": "There is no such game, or it is someone else’s."}
SECRET_CARDS = {"declined": "The cards are those of a deal that is secret from the caller."}

DEAL = Post(
    "Deal a game",
    State,
    body=DealOrder,
    refusals={
        "declined": "That date, puzzle, position or deal is not open to the caller.",
        "not_found": "What a key names does not exist, or its feature is switched off.",
    },
)
STATE = Get(
    "A game’s state",
    State,
    details="For its owner, and for staff who may see games.",
    refusals=NO_SUCH_GAME,
)
LINE = Get("The state and line of the caller’s game", GameAndLine, refusals=NO_SUCH_GAME)
COMMANDS = Post(
    "Send a command or a heartbeat",
    (State, HeartbeatAnswer),
    details="The answer comes once the command is stored. What the game itself refuses is a 200 "
    "with an `error`: `illegal`, `stale`, `finished`, `too_long` or `busy`.",
    body=(Command, Heartbeat),
    refusals={"forbidden": "The caller may only watch.", **NO_SUCH_GAME},
    refused=State,
)
KEEP_LINE = Post(
    "Deal practice for a line that its game can no longer take",
    (GameAndLine, NothingDealt),
    details="The line’s `assisted`, `undos` and `clock_ms` are logged as a `carry` event. Then "
    "send its moves.",
    body=KeptLine,
    refusals=SECRET_CARDS,
)
DRAW_SPARES = Post(
    "Draw deals to keep in hand for offline play",
    (Spare, Spares),
    details="It stores no game.",
    body=SpareOrder,
)
PLAY_SPARE = Post(
    "Store the game of a deal in hand",
    GameAndLine,
    details="However often a ticket is sent, there is one game.",
    body=SpareToPlay,
    refusals={"not_found": "The ticket is someone else’s."},
)

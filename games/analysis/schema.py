"""What the solver's routes take and answer."""

from functools import partial
from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Struct

from games.core.shapes import Get, Post, Refused, doc
from games.play import schema as play
from games.play.schema import AnyCard, CellCount, Move, Position, Reason, Shortest, Winnable


class Question(Struct):
    """Give `deal` or `board`. In a form, `board` may be a file. The rules override a board’s."""

    deal: play.DealName | None = None
    board: play.BoardText | None = None
    cells: CellCount | None = None
    any_card: AnyCard | None = None
    moves: Annotated[str, doc("Up to 2,000 moves, as text.")] | None = None


class AnalysisQuestion(Question):
    """Give `deal` or `board`. In a form, `board` may be a file. The rules override a board’s."""

    costs: Annotated[bool, doc("Asks what each legal move costs.")] | None = None


class QuestionInTheQuery(TypedDict, total=False):
    cells: CellCount
    any_card: AnyCard
    moves: Annotated[str, doc("As in the body, for when that is the board itself.")]
    deal: play.DealNumber


class Rules(TypedDict):
    cells: CellCount
    any_card: AnyCard


class Win(TypedDict):
    verdict: Winnable
    solution: Annotated[list[Move], doc("The best win found, with its foundation moves.")]
    moves: play.WinLength | None
    shortest: Shortest


class Solution(Win, Rules):
    """As `eightoff solve --shortest --json` gives it."""


_Board = Annotated[str, doc("The position as text, in Freecell Solver’s form.")]
_Text = Annotated[str, doc("What a file held, unless it was no text.")]


class SolvedBoard(Solution):
    board: _Board
    start: Position


class ReadBoard(Rules):
    board: _Board
    start: Position
    line: Annotated[list[Move], doc("The moves that came with it.")]
    line_error: Annotated[str, doc("Why those moves could not be read.")] | None
    review: Annotated[str, doc("The address of the line’s review.")] | None
    text: NotRequired[_Text]


class RefusedBoard(Refused):
    text: _Text


class MoveCost(Win):
    """A legal move, and the best win after it."""

    move: Annotated[Move, doc("One free cell or empty column stands for all.")]
    cost: Annotated[int, doc("The moves that it adds to the win. Null without a win.")] | None
    proved: Annotated[bool, doc("Whether that cost is proved.")]


class Analysis(Solution):
    board: _Board
    reason: Annotated[Reason, doc("For the win’s first move.")] | None
    costs: Annotated[list[MoveCost], doc("Cheapest first. Null unless asked for.")] | None


class Outlook(TypedDict):
    verdict: Winnable
    moves: play.WinLength | None
    proved: Annotated[bool, doc("It is proved that no win is shorter, or that there is none.")]


Better = Annotated[
    list[Move],
    doc("How a best win begins: any cards to send home, then one move. Empty if time ran out."),
]


class Mistake(TypedDict):
    number: Annotated[int, doc("Which move it was, from 1, not counting those to a foundation.")]
    place: Annotated[int, doc("Its place in `line`, from 1.")]
    kind: Annotated[Literal["wasted", "losing"], doc("It made the win longer, or left none.")]
    cost: Annotated[int, doc("The moves that it wasted.")] | None
    proved: Annotated[bool, doc("Whether that is proved.")]
    better: Better
    reason: NotRequired[Annotated[Reason, doc("For the last move of `better`.")] | None]


class Review(Rules):
    """An old review comes without its reasons while the solver is busy."""

    id: Annotated[str, doc("The game’s id. Null for a game that was sent as text.")] | None
    status: play.GameStatus
    ending: play.GameEnding | None
    deal: play.DealNumber | None
    moves: play.Moves
    start: Position
    line: Annotated[list[Move], doc("The moves that stand, foundation moves included.")]
    verdict: Winnable
    par: Annotated[int, doc("The moves of the deal’s best win.")] | None
    par_proved: Shortest
    solution: Annotated[list[Move], doc("The deal’s best win, with its foundation moves.")]
    losing_move: (
        Annotated[
            int,
            doc(
                "The place in `line`, from 1, of the move after which no win remained. It is 0 "
                "for an unwinnable deal, and null if none is proved."
            ),
        ]
        | None
    )
    outlooks: Annotated[list[Outlook], doc("After 0, 1, 2… counted moves.")]
    mistakes: Annotated[list[Mistake], doc("In the order played.")]
    continuation: Annotated[list[Move], doc("Like a mistake’s `better`, for the last position.")]
    continuation_reason: NotRequired[Reason | None]


class PlaceInTheLine(TypedDict, total=False):
    place: Annotated[int, doc("How many moves of the review’s `line` to play.", default=0)]


class Light(Rules):
    version: play.Version
    verdict: Winnable


_BUSY = {"busy": "The solver’s queue is full."}
_OF_A_FINAL_GAME = {
    "not_final": "The game is the caller’s, and is not over.",
    "forbidden": "A contest’s cards are still secret.",
    "not_found": "There is no such game, or it is someone else’s and is not over.",
    **_BUSY,
}
_asking = partial(
    Post,
    body=Question,
    query=QuestionInTheQuery,
    only_reads=True,
    takes_files=True,
    refusals=play.SECRET_CARDS | _BUSY,
)

VERDICT = Get(
    "Whether a game can still be won",
    Light,
    refusals={"forbidden": "The game’s light is off.", **play.NO_SUCH_GAME, **_BUSY},
)
REVIEW = Get("A final game’s review", Review, refusals=_OF_A_FINAL_GAME, may_be_pending=True)
SHORTEST = Get(
    "The shortest win from a position in a final game",
    Solution,
    query=PlaceInTheLine,
    refusals=_OF_A_FINAL_GAME,
    may_be_pending=True,
)
READ_BOARD = _asking(
    "Read a board or a game, without a search", ReadBoard, refusals={}, refused=RefusedBoard
)
SOLVE = _asking("Solve a board or a deal, from its start", SolvedBoard, may_be_pending=True)
ANALYSE = _asking("Solve the position after some moves", Analysis, body=AnalysisQuestion)
REVIEW_TEXT = _asking("Review a game that is sent as text", Review, may_be_pending=True)

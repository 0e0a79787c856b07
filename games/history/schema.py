"""What the routes for history, statistics, highlights, stars and deals take and answer."""

from typing import Annotated, Literal, TypedDict

from msgspec import Struct

from games.core.shapes import Date, Get, Post, Time, doc
from games.models.star import NOTE_LENGTH
from games.play import schema as play
from games.play.schema import NO_SUCH_GAME, AnyCard, CellCount, Final, Grade

ROWS = 100

_RulesKey = Annotated[str, doc("The number of cells, with `-any` for any card: `6`, `8-any`.")]


class StatisticsFilter(TypedDict, total=False):
    rules: _RulesKey
    difficulty: Grade
    only: Annotated[Literal["unassisted"], doc("Leaves out assisted games.")]


class HistoryQuery(TypedDict, total=False):
    result: Annotated[Literal["won", "lost", "open"], doc("How the games stand.")]
    rules: _RulesKey
    difficulty: Grade
    deal: play.DealNumber
    only: Annotated[
        str,
        doc(
            "`starred`, `counted`, `unassisted`, `assisted`, `clean`, `practice`, `void`, `daily`, "
            "`challenge`, `race`, `ladder` or `tournament`."
        ),
    ]
    since: Annotated[str, doc("Last played on or after this ISO date or time.")]
    until: Annotated[Date, doc("Last played on or before this date.")]
    sort: Annotated[
        str,
        doc(
            "`date`, `deal`, `moves`, `deal_par`, `par` (moves over par) or `time`, with `-` for "
            "descending.",
            default="-date",
        ),
    ]
    page: Annotated[int, doc("Which page of `games`.", minimum=1, default=1)]


class PastGame(TypedDict):
    id: play.GameId
    played_at: Annotated[Time, doc("Its last play, which is its place in history.")]
    dealt_at: Annotated[Time, doc("When it was dealt.")]
    ended_at: Annotated[Time, doc("When it was won or lost.")] | None
    deal: play.DealNumber | None
    daily: Annotated[Date, doc("The date, if it is a daily’s deal.")] | None
    cells: CellCount
    any_card: AnyCard
    difficulty: Grade | None
    status: play.GameStatus
    ending: play.GameEnding | None
    final: Final
    moves: play.Moves
    par: Annotated[int, doc("The fewest moves that are known to win the deal.")] | None
    par_proved: Annotated[bool, doc("Whether it is proved that no win is shorter.")]
    over_par: Annotated[int, doc("For a win with a proved par.")] | None
    undos: play.Undos
    seconds: Annotated[float, doc("The game’s clock.")]
    assisted: play.Assisted
    practice: play.Practice
    ranked: Annotated[bool, doc("Whether it is the first attempt at an open daily.")]
    void: Annotated[bool, doc("Whether an admin has taken it out of statistics and rankings.")]
    void_reason: Annotated[str, doc("The admin’s reason.")] | None
    kind: Annotated[str, doc("As in the game’s state.")]
    starred: Annotated[bool, doc("Whether the caller has starred it.")]
    note: Annotated[str, doc("The star’s note.")] | None


class History(TypedDict):
    total: Annotated[int, doc("How many games the filters choose.")]
    games: Annotated[list[PastGame], doc(f"{ROWS} to a page. A page past the last is empty.")]


HISTORY = Get("The caller’s games, as History lists them", History, query=HistoryQuery)


class Figures(TypedDict):
    """A figure with nothing to rest on is null."""

    played: Annotated[int, doc("The games that count.")]
    won: Annotated[int, doc("The wins among them.")]
    lost: Annotated[int, doc("The losses among them.")]
    win_rate: Annotated[float, doc("From 0 to 1.")] | None
    current_streak: Annotated[int, doc("Wins in a row, up to the latest game.")]
    best_streak: Annotated[int, doc("The most wins in a row.")]
    best_time_ms: Annotated[int, doc("The least time of a win.")] | None
    typical_time_ms: Annotated[int, doc("The median time of wins.")] | None
    moves_over_par: Annotated[float, doc("The mean, over wins whose par is proved.")] | None
    wins_at_par: Annotated[int, doc("Wins in a par that is proved.")]
    clean_wins: Annotated[int, doc("Wins with no assistance or undo.")]


class SplitFigures(Figures):
    unassisted: Annotated[Figures, doc("The same figures, without assisted games.")]


class Statistics(SplitFigures):
    by_rules: Annotated[dict[str, SplitFigures], doc("Keyed like the `rules` filter.")]
    by_difficulty: Annotated[dict[str, SplitFigures], doc("Keyed by grade, or by `ungraded`.")]
    days: Annotated[
        dict[Date, int], doc("Games by date, in the zone of the `tz` cookie, or else UTC.")
    ]
    period: Annotated[
        Literal["day", "week", "month"],
        doc("The step of `trend`: days for a record of up to 6 weeks, and weeks up to 52."),
    ]
    trend: Annotated[dict[Date, Figures], doc("Each period’s figures, by its first date.")]


class Highlight(TypedDict):
    kind: Annotated[
        str,
        doc(
            "`daily_rank`, `daily_streak`, `first_win`, `first_at_grade`, `best_time`, "
            "`first_at_par`, `first_clean`, `streak` or `wins`."
        ),
    ]
    text: Annotated[str, doc("For the player, in their language.")]
    value: Annotated[int | str, doc("The rank, count, grade or milliseconds.")] | None


class Highlights(TypedDict):
    final: Final
    highlights: Annotated[
        list[Highlight], doc("The most notable first. Practice and void games have none.")
    ]


class StarChange(Struct):
    on: Annotated[bool, doc("Whether the game is to have a star.")]
    note: (
        Annotated[
            str, doc(f"Up to {NOTE_LENGTH} characters. Without it, a star keeps the note it has.")
        ]
        | None
    ) = None


class Star(TypedDict):
    on: Annotated[bool, doc("Whether the game has a star.")]
    note: Annotated[str, doc("Only its player sees it.")]


class DealFilter(TypedDict, total=False):
    cells: CellCount
    any_card: AnyCard
    others: Annotated[bool, doc("Leaves out the caller.")]


class DealCounts(TypedDict):
    players: Annotated[int, doc("How many players have a counted game of the deal.")]
    won: Annotated[int, doc("How many of them won.")]
    best_moves: Annotated[int, doc("The fewest moves of an unassisted win.")] | None


STATISTICS = Get(
    "The caller’s statistics",
    Statistics,
    query=StatisticsFilter,
    refusals={"malformed": "A filter has a bad value."},
)
HIGHLIGHTS = Get("What went well in the caller’s win", Highlights, refusals=NO_SUCH_GAME)
READ_STAR = Get("The star of the caller’s game", Star, refusals=NO_SUCH_GAME)
SET_STAR = Post("Star a game, or take its star away", Star, body=StarChange, refusals=NO_SUCH_GAME)
DEAL_COUNTS = Get(
    "How players have fared on a deal",
    DealCounts,
    details="Banned players and bots are left out.",
    query=DealFilter,
    arguments={"number": "The deal’s number."},
)

"""What the daily adds to the API."""

from functools import partial
from typing import Annotated, TypedDict

from games.core.shapes import Date, Get, doc
from games.play.schema import Clock, Moves, Undos

ROWS, MOST_ROWS = 100, 1000  # reading further down costs more, and one's own row is given anyway

_Rank = Annotated[int, doc("From 1. Exact ties share one.")]
_Name = Annotated[str, doc("As the page shows it.")]
_Open = Annotated[bool, doc("Whether it can still be played for a rank, somewhere on Earth.")]
_Players = Annotated[int, doc("How many are ranked.")]
_ORDER = f"Best first, {ROWS} to a page, as far as place {MOST_ROWS:,}."


class DailyInAnOrder(TypedDict, total=False):
    daily: Annotated[str, doc("A daily’s date, such as `2027-01-31`.")] | None


class PageOfARanking(TypedDict, total=False):
    page: Annotated[int, doc("Which page of `results`.", minimum=1, default=1)]


class DailyScore(TypedDict):
    rank: _Rank
    moves: Moves
    undos: Undos
    clock_ms: Clock


class DailyResult(DailyScore):
    name: _Name
    game: Annotated[str, doc("Its id, once the caller may see the date’s solutions.")] | None


class OwnDailyResult(DailyScore):
    listed: Annotated[bool, doc("If not, as for a guest or a bot, this is where it would rank.")]


class DailyLeaderboard(TypedDict):
    date: Annotated[Date, doc("The daily’s date.")]
    open: _Open
    players: _Players
    did_not_win: Annotated[int, doc("How many ranked attempts were lost.")]
    results: Annotated[list[DailyResult], doc(_ORDER)]
    you: Annotated[OwnDailyResult, doc("The caller’s ranked, unassisted win.")] | None


class PeriodScore(TypedDict):
    rank: _Rank
    points: Annotated[int, doc("The sum of the best days.")]
    days: Annotated[int, doc("How many days that is.")]


class PeriodResult(PeriodScore):
    name: _Name


class PeriodStandings(TypedDict):
    period: Annotated[str, doc("A week such as `2027-W10`, or a month such as `2027-03`.")]
    open: _Open
    players: _Players
    results: Annotated[list[PeriodResult], doc(_ORDER)]
    you: Annotated[PeriodScore, doc("The caller’s place.")] | None


_ranking = partial(Get, query=PageOfARanking)

TODAY = _ranking("Today’s leaderboard", DailyLeaderboard, details="For a token, today is UTC’s.")
LEADERBOARD = _ranking(
    "A daily’s leaderboard",
    DailyLeaderboard,
    arguments={"day": "A date, such as `2027-01-31`."},
    refusals={"not_found": "The date has not opened, or is before the first daily."},
)
THIS_WEEK = _ranking("This week’s standings", PeriodStandings)
STANDINGS = _ranking(
    "The standings of a week or a month",
    PeriodStandings,
    arguments={"key": "A week such as `2027-W10`, or a month such as `2027-03`."},
    refusals={"not_found": "It has no dailies."},
)

"""What tournaments add to the API."""

from typing import Annotated, Literal, TypedDict

from msgspec import Struct

from games.core.shapes import Get, Post, Time, doc
from games.models.tournament import TITLE_LENGTH
from games.play.schema import DealOrder, Game, GameId, Grade
from games.tournaments.limits import FEWEST_DEALS, MOST_DEALS

ROWS = 1000

_Deals = Annotated[int, doc("How many deals it has.", minimum=FEWEST_DEALS, maximum=MOST_DEALS)]
_Ends = Annotated[Time, doc("When it ends, with its zone, such as `2027-01-31T18:00:00Z`.")]
_Weekly = Annotated[bool, doc("Whether it repeats each week, as a club’s owner may ask.")]
_Id = Annotated[str, doc("The tournament’s id.")]
_Status = Annotated[Literal["waiting", "open", "over"], doc("How the tournament stands.")]
_Players = Annotated[int, doc("How many players its table has.")]


class NewTournament(Struct):
    title: Annotated[str, doc(f"Up to {TITLE_LENGTH} characters.")]
    deals: _Deals
    ends_at: _Ends
    starts_at: Annotated[Time, doc("When it starts, with its zone. The default is now.")] | None = (
        None
    )
    difficulty: Grade | None = None
    club: Annotated[str, doc("The slug in the address of the club that it is for.")] | None = None
    weekly: _Weekly | None = None


class MadeTournament(TypedDict):
    id: _Id
    url: Annotated[str, doc("The address of its page.")]


class TournamentScore(TypedDict):
    rank: Annotated[int, doc("From 1.")]
    points: Annotated[int, doc("The sum over the player’s deals.")]
    won: Annotated[int, doc("The deals won.")]
    played: Annotated[int, doc("The deals played.")]
    clock_ms: Annotated[int, doc("The time that breaks a tie.")]


class TournamentResult(TournamentScore):
    name: Annotated[str, doc("The player’s name.")]


class Tournament(TypedDict):
    id: _Id
    title: Annotated[str, doc("Null if it was cancelled.")] | None
    status: _Status
    deals: _Deals
    difficulty: Grade | None
    starts_at: Annotated[Time, doc("When it starts.")]
    ends_at: _Ends
    weekly: _Weekly
    cancelled: Annotated[bool, doc("Whether it was cancelled.")]
    players: _Players
    results: Annotated[list[TournamentResult], doc(f"Best first, {ROWS:,} to a page.")]


class PageOfResults(TypedDict, total=False):
    page: Annotated[int, doc("Which page of `results`.", minimum=1, default=1)]


class TournamentGame(TypedDict):
    id: GameId
    points: Annotated[int, doc("What it scored.")]


class TournamentEntry(TypedDict):
    status: _Status
    players: _Players
    result: TournamentScore | None
    games: Annotated[list[TournamentGame], doc("The caller’s games.")]
    next: Annotated[int, doc("The number of the caller’s next deal.")] | None


class _InAnOrder(TypedDict, total=False):
    tournament: (
        Annotated[str, doc("A tournament’s id. It is `declined` if the caller has no deal left.")]
        | None
    )


class _InAGame(TypedDict, total=False):
    tournament: Annotated[str, doc("Only in a tournament: its id.")]
    tournament_deal: Annotated[int, doc("Only in a tournament: which deal this is, from 1.")]
    tournament_deals: Annotated[int, doc("Only in a tournament: how many deals it has.")]
    sealed: Annotated[bool, doc("Only in a tournament: whether the review is still withheld.")]


ADDED_KEYS = {DealOrder: _InAnOrder, Game: _InAGame}

_NO_SUCH = {"not_found": "There is no such tournament, or it is for a club that you are not in."}

MAKE = Post(
    "Make a tournament",
    MadeTournament,
    details="Play it by sending its id as `tournament` to `POST /api/games`.",
    body=NewTournament,
    refusals={
        "forbidden": "The caller has no account.",
        "not_found": "There is no such club, or the caller is not one of its members.",
    },
)
RESULTS = Get("A tournament and its results", Tournament, query=PageOfResults, refusals=_NO_SUCH)
OWN_ENTRY = Get("The caller’s part in a tournament", TournamentEntry, refusals=_NO_SUCH)

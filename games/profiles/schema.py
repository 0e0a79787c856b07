"""What the route for a profile answers."""

from typing import Annotated, TypedDict

from games.core.shapes import Date, Get, doc
from games.play.schema import Assisted, GameStatus, Grade, Moves


class PublicGame(TypedDict):
    """It has no id or deal, since others may yet play its cards in a contest."""

    date: Annotated[Date, doc("The day of its last play.")]
    difficulty: Grade | None
    status: GameStatus
    assisted: Assisted
    moves: Moves


class PublicWin(TypedDict):
    kind: Annotated[str, doc("`daily` or `tournament`.")]
    date: Annotated[Date, doc("The daily’s, or the day on which the tournament ended.")]
    title: Annotated[str | None, doc("A tournament’s.")]
    figures: Annotated[
        dict[str, int],
        doc("A daily’s `moves`, `clock_ms` and `points`, or a tournament’s number of `players`."),
    ]


class Meetings(TypedDict):
    contests: Annotated[str, doc("Their sort, in the caller’s language.")]
    won: Annotated[int, doc("Those in which the caller did better.")]
    drawn: Annotated[int, doc("Those in which both did as well.")]
    lost: Annotated[int, doc("Those in which the caller did worse.")]


class PublicProfile(TypedDict):
    name: Annotated[str, doc("The username.")]
    bot: Annotated[bool, doc("The account has declared itself a program.")]
    shows_history: Annotated[bool, doc("Whether the player has chosen to show their games.")]
    figures: Annotated[
        dict[str, int],
        doc(
            "Those that the player has of `daily_streak`, `best_daily_streak`, `daily_wins`, "
            "`best_rung` and `race_rating`, and with their history, `puzzle_rating`, `played` and "
            "`won`."
        ),
    ]
    wins: Annotated[
        list[PublicWin], doc("Their latest ranked dailies, and every tournament. Newest first.")
    ]
    games: Annotated[list[PublicGame], doc("The latest few, if they show their history.")]
    head_to_head: Annotated[list[Meetings], doc("The contests that the caller also finished.")]


PROFILE = Get(
    "An account’s public profile",
    PublicProfile,
    arguments={"name": "The username, in any case."},
    refusals={"not_found": "Nobody has that name, or its player is anonymous or banned."},
)

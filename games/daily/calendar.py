"""Dates laid out by week and month, each with the player's result."""

from calendar import Calendar
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from games.daily import dates, looks
from games.daily.record import Outcome, outcome_of
from games.models import Game, Player, Status
from games.play.lookup import end_overdue_games


class Square(NamedTuple):
    day: date
    game: Game | None  # the one that speaks for the date
    playable: bool
    can_rank: bool  # whether a game started now would be the ranked attempt

    @property
    def outcome(self) -> Outcome:
        if self.game is None:
            return "new"
        return "lost" if self.game.void else outcome_of(self.game.status, self.game.final)


def week_of(player: Player | None, day: date) -> list[Square]:
    """Monday to Sunday, the order in which difficulty climbs."""
    monday = day - day.weekday() * dates.DAY
    return _squares(player, [monday + offset * dates.DAY for offset in range(7)], day)


def month_of(player: Player | None, first: date) -> list[list[Square]]:
    """Whole weeks, so with some dates of the months on either side."""
    squares = _squares(player, list(Calendar().itermonthdates(first.year, first.month)), first)
    return [squares[start : start + 7] for start in range(0, len(squares), 7)]


def _squares(player: Player | None, days: list[date], asked_for: date) -> list[Square]:
    """A date that has opened elsewhere is offered only to a player who is already looking at it."""
    shown: dict[date | None, Game] = {}
    if player:
        end_overdue_games(player)
        games = player.games.filter(daily__in=days, started=True)
        shown = {game.daily_id: game for game in sorted(games, key=_merit)}
    last = max(timezone.localdate(), asked_for)
    playable = {day for day in days if day in shown or dates.FIRST_DAY <= day <= last}
    seen = looks.days_seen(player.user_id) if player and player.user_id else set()
    can_rank = playable.intersection(dates.open_days()).difference(shown, seen)
    return [Square(day, shown.get(day), day in playable, day in can_rank) for day in days]


def _merit(game: Game) -> tuple[bool, bool, bool, int]:
    """The ranked attempt speaks for its date. Failing that, the best practice game does."""
    return game.ranked, game.status == Status.WON and not game.void, not game.final, -game.moves

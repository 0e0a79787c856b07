"""A player's games of a date: which one is ranked, and what becomes of it when they log in."""

from datetime import date

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.daily import dates, leaderboard
from games.daily.deals import daily_deal
from games.models import Game, Player
from games.play.apply import MAKE_PRACTICE, fresh_game
from games.play.lookup import end_overdue_games, open_games
from games.play.store import settle_all


def begin(player: Player, day: date, *, autoplay: bool, leaving: str | None = None) -> Game:
    """Resume the player's unfinished game of the date, or deal one.

    `leaving` is the id of a game that is about to be resigned, which a ranked one never is.
    """
    dates.check_playable(day)
    for game in open_games(player).filter(daily=day).order_by("-ranked", "-touched_at"):
        if game.ranked or game.id != leaving:
            return game
    daily = daily_deal(day)
    ranked = dates.is_open(day) and not _has_finished(player, day)
    marks = {"ranked": ranked, "listed": ranked and not player.is_guest, "practice": not ranked}
    game = fresh_game(
        daily.deal, timezone.now(), autoplay=autoplay, player=player, daily=daily, **marks
    )
    try:
        with transaction.atomic():
            game.save(force_insert=True)
    except IntegrityError:  # Start was pressed twice, or on two devices
        return player.games.get(daily=day, ranked=True)
    return game


def ranked_attempt(player: Player | None, day: date) -> Game | None:
    return player.games.filter(daily=day, ranked=True).first() if player else None


def hand_over(guest: Player, account: Player | None) -> None:
    """Make a guest's attempts an account's, in the transaction that then moves their games.

    The account's own attempt at a date stays the ranked one.
    """
    end_overdue_games(guest)
    if account:
        played = account.games.filter(ranked=True).values("daily")
        settle_all(guest.games.filter(ranked=True, daily__in=played), MAKE_PRACTICE)
    days = dates.open_days()
    if guest.games.filter(ranked=True, listed=False, daily__in=days).update(listed=True):
        leaderboard.changed(*days)


def _has_finished(player: Player, day: date) -> bool:
    return player.games.filter(daily=day, ranked=True, final=True).exists()

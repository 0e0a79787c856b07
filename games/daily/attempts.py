"""A player's games of a date: which one is ranked, and what becomes of it when they log in."""

from datetime import date
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from games.core.players import lock_player
from games.core.unranked import is_unranked
from games.daily import dates, leaderboard, looks
from games.daily.deals import daily_deal
from games.models import DailyDeal, Game, Player
from games.models.game import DAILY, ORDINARY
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
    try:
        return _deal(player, daily, autoplay=autoplay)
    except IntegrityError:  # Start was pressed twice, or on two devices
        return player.games.get(daily=day, ranked=True)


@transaction.atomic
def _deal(player: Player, daily: DailyDeal, *, autoplay: bool) -> Game:
    # The lock keeps a look in the admin from coming between the check and the new game.
    lock_player(player)
    finished = player.games.filter(daily=daily, ranked=True, final=True)
    is_first = not (finished.exists() or looks.has_looked(player.user_id, daily.date))
    ranked = is_first and dates.is_open(daily.date)
    game = fresh_game(
        daily.deal,
        timezone.now(),
        autoplay=autoplay,
        player=player,
        daily=daily,
        kind=DAILY if ranked else ORDINARY,
        terms=timezone.get_current_timezone_name() if ranked else None,
        ranked=ranked,
        listed=ranked and not (player.is_guest or is_unranked(player)),
        practice=not ranked,
    )
    game.save(force_insert=True)
    return game


def is_spent(user_id: Any, day: date) -> bool:
    """Whether an account has nothing left to gain from the date's solution. A guest always has."""
    finished = Game.objects.filter(daily=day, ranked=True, final=True, player__user=user_id)
    return user_id is not None and (finished.exists() or looks.has_looked(user_id, day))


def ranked_attempt(player: Player | None, day: date) -> Game | None:
    return player.games.filter(daily=day, ranked=True).first() if player else None


def hand_over(guest: Player, account: Player | None) -> None:
    """Make a guest's attempts an account's, in the transaction that then moves their games.

    The account's own attempt at a date stays the ranked one, and staff who have looked at a
    date's cards get none.
    """
    end_overdue_games(guest)
    if account:
        played = account.games.filter(ranked=True).values("daily")
        seen = looks.days_seen(account.user_id)
        forfeit = Q(daily__in=played) | Q(daily__in=seen)
        settle_all(guest.games.filter(forfeit, ranked=True), MAKE_PRACTICE)
        if is_unranked(account):
            return
    days = dates.open_days()
    if guest.games.filter(ranked=True, listed=False, daily__in=days).update(listed=True):
        leaderboard.changed(*days)

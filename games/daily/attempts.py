"""A player's games of a date: which one is ranked, and what becomes of it when they log in."""

from datetime import date

from django.db import IntegrityError, transaction
from django.utils import timezone

from games import live
from games.daily import dates, leaderboard
from games.daily.deals import daily_deal
from games.models import Ending, Event, Game, Player
from games.play import clock
from games.play.apply import fresh_game
from games.play.lookup import end_overdue_games, open_games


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


def hand_over(guest: Player, account: Player) -> None:
    """Prepare a guest's attempts to join an account's. Call it before their games are moved."""
    end_overdue_games(guest)
    with transaction.atomic():
        played = account.games.filter(ranked=True).values("daily")
        for game in guest.games.select_for_update().filter(ranked=True, daily__in=played):
            _make_practice(game)
        list_open_attempts(guest)


def list_open_attempts(player: Player) -> None:
    """Enter a new account's attempts for the leaderboards of the dates that are still open."""
    days = dates.open_days()
    if player.games.filter(ranked=True, listed=False, daily__in=days).update(listed=True):
        leaderboard.changed(*days)


def _has_finished(player: Player, day: date) -> bool:
    return player.games.filter(daily=day, ranked=True, final=True).exists()


def _make_practice(game: Game) -> None:
    """Leave the game as its log would rebuild it had it never been ranked.

    The exception is one that its date closed on, which only a ranked replay reproduces.
    """
    clock.touch(game, timezone.now(), on_screen=False)
    game.ranked, game.listed, game.practice = False, False, True
    if game.ending != Ending.CLOSED and not game.events.filter(do__in=Event.STEPS).exists():
        game.started = False
        if game.final:
            game.ending = Ending.DROPPED
    game.save()
    transaction.on_commit(lambda: live.announce(game.id))

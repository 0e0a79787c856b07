"""Keeping an open date's solution from those who have yet to play it. This is best effort."""

from datetime import date

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.daily import dates
from games.engine import Card, Position, unpack
from games.models import DailyDeal, Game
from games.play.lookup import owns

Visitor = AbstractBaseUser | AnonymousUser


def may_review(user: Visitor, game: Game) -> bool:
    """Whether the daily's rules let this visitor see the game's review or replay."""
    return game.daily_id is None or may_see_solutions(user, game.daily_id)


def may_see_solutions(user: Visitor, day: date) -> bool:
    if day < dates.open_days()[0] or getattr(user, "is_staff", False):
        return True
    finished = Game.objects.filter(daily=day, ranked=True, final=True)
    return user.is_authenticated and finished.filter(player__user=user.pk).exists()


def decline_open_board(position: Position) -> None:
    """Refuse the starting board of any daily that has not closed."""
    unclosed = DailyDeal.objects.filter(date__gte=dates.open_days()[0])
    boards = unclosed.values_list("deal__board", flat=True)
    if _likeness(position) in (_likeness(unpack(board)) for board in boards):
        message = _("That is the board of a daily deal. It can be used here once its date closes.")
        raise Refusal("declined", message)


def _likeness(position: Position) -> tuple[object, ...]:
    """What stays the same when piles are reordered, rules changed, or free cards sent home."""
    settled = position.autoplay()[0]
    columns: list[tuple[Card, ...]] = sorted(settled.columns)
    return (*columns, settled.foundations)


def why_withheld(request: HttpRequest, game: Game) -> str:
    if request.user.is_authenticated:
        return _(
            "This daily is still open. Finish your own attempt to see its reviews, "
            "or come back when its date has closed."
        )
    if owns(request, game):
        return _(
            "While a daily is open, its reviews are for accounts that have finished it. "
            "Sign up and this game comes with you, or come back when its date has closed."
        )
    return _(
        "While a daily is open, its reviews are for accounts that have finished it. "
        "Log in and play it, or come back when its date has closed."
    )

"""Keeping an open date's solution from those who have yet to play it. This is best effort."""

from collections.abc import Iterable
from datetime import date

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.core import site_settings
from games.daily import attempts, dates, looks
from games.engine import Position, unpack
from games.models import Action, DailyDeal, Deal, Game
from games.moderation.actions import Actor
from games.play import likeness
from games.play.lookup import owns

Visitor = AbstractBaseUser | AnonymousUser


def may_see_solutions(user: Visitor, day: date) -> bool:
    return day < dates.open_days()[0] or attempts.is_spent(user.pk, day)


def days_spoiled(user: Visitor, deal: Deal) -> list[date]:
    """The dates that the deal would give away: its own, or the one that it is a position of."""
    days = _days_behind(deal.start) if deal.number is None else []
    return [day for day in days if not may_see_solutions(user, day)]


def why_declined(request: HttpRequest, position: Position) -> str | None:
    for day in _days_behind(position):
        if not dates.has_opened(day):
            return _("That position comes from a daily deal that is to come.")
        if not may_see_solutions(request.user, day):
            return _why_declined(request.user)
    return None


def why_secret(deal: Deal) -> str | None:
    if deal.number is None and _days_behind(deal.start):
        return _("This daily is still open. You can send it when its date has closed.")
    return None


def _days_behind(position: Position) -> list[date]:
    """The dates, open or to come, from whose deal the position plainly comes."""
    unclosed = DailyDeal.objects.filter(date__gte=dates.open_days()[0])
    return [
        day
        for day, board in unclosed.values_list("date", "deal__board")
        if likeness.comes_from(position, unpack(board))
    ]


def _why_declined(user: Visitor) -> str:
    if user.is_authenticated:
        return _(
            "That position comes from a daily deal that is still open. "
            "Finish your own attempt first, or come back when its date has closed."
        )
    return _(
        "That position comes from a daily deal that is still open. "
        "Log in and finish your own attempt, or come back when its date has closed."
    )


def look_warning(request: HttpRequest, deal: Deal) -> str:
    warning = _(
        "You can still play the daily for %(date)s for rank. If you look now, your attempt becomes "
        "practice, even one in play. It will not count for the leaderboard or your streak."
    )
    days = days_spoiled(request.user, deal)
    return " ".join(warning % {"date": date_format(day, _("j F Y"))} for day in days)


def accept_look(request: HttpRequest, deal: Deal) -> None:
    actor = Actor(request.user, _("Chose to see the cards, and play the date as practice."))
    for day in days_spoiled(request.user, deal):
        looks.record(Action.Kind.LOOK, day, actor)


def hidden_deals() -> Iterable[int]:
    unopened = DailyDeal.objects.filter(date__gt=dates.open_days()[-1])
    return unopened.values_list("deal", flat=True)


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    if not days_spoiled(request.user, game.deal):
        return None
    if request.user.is_authenticated:
        return _(
            "This daily is still open. Finish your own attempt to see its reviews, "
            "or come back when its date has closed."
        )
    if owns(request, game) and not site_settings.current(request).by_invitation:
        return _(
            "While a daily is open, its reviews are for accounts that have finished it. "
            "Sign up and this game comes with you, or come back when its date has closed."
        )
    return _(
        "While a daily is open, its reviews are for accounts that have finished it. "
        "Log in and play it, or come back when its date has closed."
    )

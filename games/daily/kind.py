"""The ranked attempt at a date, as a kind of game. Any later game of that date is ordinary.

Its `terms` are the time zone in which it was started, which tells others when the streak breaks.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.json_input import required
from games.core.refusal import Refusal
from games.daily import attempts, club_page, dates, leaderboard, looks, profile, spoilers, totals
from games.engine import STANDARD, Position
from games.models import Action, DailyDeal, Deal, Ending, Game, Player
from games.models.daily import closes_at
from games.models.game import DAILY
from games.moderation.actions import Actor
from games.play import kinds
from games.play.features import HeadToHead, Section, Tile
from games.play.orders import Order


@kinds.register
class Daily(kinds.Kind):
    name = DAILY
    order_key = "daily"
    clock_never_stops = True
    counts_from_deal = True
    overdue_ending = Ending.CLOSED
    resigned_by_new_game = False
    repeat_is_practice = False
    wins_are_screened = True
    is_contest = True

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        if order.rules != STANDARD:
            message = _("The daily deal has the standard rules: 8 cells, and “any_card” off.")
            raise Refusal("malformed", message)
        try:
            return replace(order, choice=date.fromisoformat(required(data, "daily", str)))
        except ValueError:
            raise Refusal("malformed", _("“daily” must be a date such as 2027-01-31.")) from None

    def deal(self, player: Player, order: Order) -> Game:
        autoplay = order.autoplay_for(player)
        return attempts.begin(player, order.choice, autoplay=autoplay, leaving=order.replaces)

    def closing_time(self, game: Game) -> datetime | None:
        return closes_at(game.daily_id) if game.daily_id else None

    def withdraw(self, game: Game) -> None:
        game.ranked = game.listed = False

    def result_changed(self, game: Game) -> None:
        if game.daily_id:
            leaderboard.changed(game.daily_id)

    def describe(self, game: Game) -> dict[str, Any]:
        return {"daily": game.daily_id and game.daily_id.isoformat(), "ranked": game.ranked}

    def deal_address(self, game: Game) -> str | None:
        return f"/daily/{game.daily_id}" if game.daily_id else None

    def results_address(self, game: Game) -> str | None:
        return self.deal_address(game)

    def why_withheld(self, request: HttpRequest, game: Game) -> str | None:
        allowed = spoilers.may_review(request.user, game)
        return None if allowed else spoilers.why_withheld(request, game)

    def why_secret(self, deal: Deal) -> str | None:
        return spoilers.why_secret(deal)

    def check_board(self, request: HttpRequest, position: Position) -> None:
        spoilers.check_board(request.user, position)

    def look_warning(self, request: HttpRequest, deal: Deal) -> str | None:
        return " ".join(map(spoilers.look_warning, spoilers.days_spoiled(request.user, deal)))

    def accept_look(self, request: HttpRequest, deal: Deal) -> None:
        actor = Actor(request.user, _("Chose to see the cards, and play the date as practice."))
        for day in spoilers.days_spoiled(request.user, deal):
            looks.record(Action.Kind.LOOK, day, actor)

    def hidden_deals(self) -> Iterable[int]:
        unopened = DailyDeal.objects.filter(date__gt=dates.open_days()[-1])
        return unopened.values_list("deal", flat=True)

    def exported(self, player: Player) -> dict[str, Any]:
        totals.catch_up()
        return {
            "standings": list(player.totals.order_by("period").values("period", "points", "days"))
        }

    def before_merge(self, guest: Player, account: Player | None) -> None:
        attempts.hand_over(guest, account)

    def before_erase(self, player: Player) -> None:
        player.totals.all().delete()
        if player.games.filter(listed=True).update(listed=False, tallied=False):
            self.player_changed()

    def player_changed(self) -> None:
        """A name or a ban may show on any date. Only the open ones are worth a nudge."""
        leaderboard.changed(*dates.open_days())

    def club_sections(self, request: HttpRequest, members: Sequence[int]) -> Iterable[Section]:
        return club_page.sections(request, members)

    def club_topics(self) -> Iterable[str]:
        return leaderboard.open_topics()

    def profile_tiles(self, player: Player, *, full: bool) -> Iterable[Tile]:
        return profile.tiles(player)

    def profile_sections(self, player: Player, *, full: bool) -> Iterable[Section]:
        return profile.sections(player)

    def head_to_head(self, viewer: Player, other: Player, *, full: bool) -> HeadToHead | None:
        return profile.head_to_head(viewer, other)

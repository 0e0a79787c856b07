"""An attempt at a challenge, as a kind of game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from games.challenges import attempts, lists, notices, outgoing, record, results, sending, spoilers
from games.core import live
from games.core.json_input import required
from games.core.players import current_player
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.models import Deal, Game, Player
from games.models.challenge import CHALLENGE
from games.play import kinds
from games.play.apply import MAKE_PRACTICE
from games.play.features import HeadToHead, Section
from games.play.lookup import owns
from games.play.orders import Order
from games.play.store import settle_all

_SECTION_ORDER = 20
_MOST_ON_FRIENDS = 5


@kinds.register
class ChallengeKind(kinds.Kind):
    name = order_key = CHALLENGE
    label = _("Challenge")
    table_part = "challenges/table.html"
    named_parts = {outgoing.OUTGOING: "challenges/outgoing.html"}
    ending_offer = "challenges/offer.html"
    counts_from_deal = True  # or a look at the cards would cost nothing
    is_contest = True

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        challenge = results.find_challenge(required(data, CHALLENGE, str))
        if order.rules not in (STANDARD, challenge.deal.rules):
            message = _("A challenge keeps its sender’s rules. Leave out “cells” and “any_card”.")
            raise Refusal("malformed", message)
        return replace(order, choice=challenge)

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, order.choice, autoplay=order.autoplay_for(player))

    def title(self, game: Game) -> str | None:
        return str(self.label)

    def results_address(self, game: Game) -> str | None:
        return f"/challenges/{game.terms}"

    def result_changed(self, game: Game) -> None:
        results.announce(game)

    def describe(self, game: Game) -> dict[str, Any]:
        return {CHALLENGE: game.terms} if game.kind == CHALLENGE else outgoing.describe(game)

    def why_withheld(self, request: HttpRequest, game: Game) -> str | None:
        return spoilers.why_withheld(request, game)

    def review_offer(self, request: HttpRequest, game: Game) -> str:
        if not owns(request, game) or sending.why_unsendable(request, game):
            return ""
        sent_to = notices.addressees([game])[game.id]
        context = {"game": game, "sent": sending.sent_from(game), "sent_to": sent_to}
        return render_to_string("challenges/review_offer.html", context)

    def table_notice(self, request: HttpRequest) -> str:
        return notices.banner(request)

    def look_warning(self, request: HttpRequest, deal: Deal) -> str | None:
        warning = _("You are playing these cards in a challenge. A look makes your game practice.")
        return str(warning) if spoilers.attempts_at(request, deal) else None

    def accept_look(self, request: HttpRequest, deal: Deal) -> None:
        settle_all(spoilers.attempts_at(request, deal), MAKE_PRACTICE)

    def exported(self, player: Player) -> dict[str, Any]:
        challenges = record.exported(player)
        return {"challenges": challenges} if challenges else {}

    def before_merge(self, guest: Player, account: Player | None) -> None:
        attempts.announce_all(guest)
        if account:
            attempts.hand_over(guest, account)

    def before_erase(self, player: Player) -> None:
        attempts.announce_all(player)
        player.challenge_entries.all().delete()

    def player_changed(self) -> None:
        live.changed(results.ANY_NAME)

    def friends_sections(self, request: HttpRequest) -> Iterable[Section]:
        player = current_player(request)
        ids = lists.of_player(player)
        shown = lists.items(ids[:_MOST_ON_FRIENDS], player)
        context = {"items": shown, "has_more": len(ids) > len(shown)}
        yield Section(_SECTION_ORDER, render_to_string("challenges/friends.html", context))

    def club_sections(self, request: HttpRequest, members: Sequence[int]) -> Iterable[Section]:
        context = {"items": lists.items(lists.of_members(members), current_player(request))}
        yield Section(_SECTION_ORDER, render_to_string("challenges/club.html", context))

    def club_topics(self) -> Iterable[str]:
        return [results.ANY_NEW]

    def profile_button(self, player: Player) -> str:
        return render_to_string("challenges/profile_button.html", {"username": str(player)})

    def head_to_head(self, viewer: Player, other: Player, *, full: bool) -> HeadToHead | None:
        return record.head_to_head(viewer, other)

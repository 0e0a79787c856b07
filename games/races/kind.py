"""One racer's game, as a kind of game. Its `terms` are its race's id."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.core import live
from games.core.players import current_player, lock_player
from games.core.refusal import Refusal
from games.engine import Position
from games.models import Deal, Ending, Game, Player
from games.play import kinds
from games.play.features import HeadToHead, Section
from games.races import dealing, engagements, listing, record, spoilers
from games.races.terms import LIST_TOPIC, RACE, TIME_LIMIT, topic_of

_STILL_RACING = _("Others are still racing this deal. Come back when the race is over.")


@kinds.register
class RaceKind(kinds.Kind):
    name = RACE
    label = pgettext_lazy("kind of game", "Race")
    table_part = "races/table.html"
    refused = dict.fromkeys(("hint", "light", "rewind"), _("The solver gives no help in a race."))
    clock_never_stops = True
    counts_from_deal = True
    overdue_ending = Ending.TIMED_OUT
    repeat_is_practice = False
    is_contest = True

    def deal_if_promised(self, player: Player, game_id: str) -> None:
        dealing.deal_if_promised(player, game_id)

    def closing_time(self, game: Game) -> datetime | None:
        return game.created_at + TIME_LIMIT

    def title(self, game: Game) -> str | None:
        return str(self.label)

    def results_address(self, game: Game) -> str | None:
        return f"/races/{game.terms}"

    def result_changed(self, game: Game) -> None:
        live.changed(topic_of(str(game.terms)))

    def describe(self, game: Game) -> dict[str, Any]:
        return {RACE: game.terms} if game.kind == RACE else {}

    def why_withheld(self, request: HttpRequest, game: Game) -> str | None:
        is_secret = game.deal.number is None and spoilers.gives_away(request, game.deal.start)
        return str(_STILL_RACING) if is_secret else None

    def why_secret(self, deal: Deal) -> str | None:
        is_secret = deal.number is None and spoilers.races_behind(deal.start)
        return str(_STILL_RACING) if is_secret else None

    def check_board(self, request: HttpRequest, position: Position) -> None:
        if spoilers.gives_away(request, position):
            raise Refusal("declined", _STILL_RACING)

    def look_warning(self, request: HttpRequest, deal: Deal) -> str | None:
        warning = _("You are still racing this deal. If you look now, you resign your game.")
        return str(warning) if spoilers.own_unfinished_seats(request, deal).exists() else None

    @transaction.atomic
    def accept_look(self, request: HttpRequest, deal: Deal) -> None:
        if player := current_player(request):
            lock_player(player)  # or another tab could fetch their cards meanwhile
        engagements.give_up(spoilers.own_unfinished_seats(request, deal))

    def exported(self, player: Player) -> dict[str, Any]:
        races = record.exported(player)
        return {"races": races} if races else {}

    def before_merge(self, guest: Player, account: Player | None) -> None:
        record.hand_over(guest, account)

    def before_erase(self, player: Player) -> None:
        record.withdraw(player)

    def player_changed(self) -> None:
        """A race's own watchers have it read again within seconds."""
        live.changed(LIST_TOPIC)

    def club_sections(self, request: HttpRequest, members: Sequence[int]) -> Iterable[Section]:
        context = {"races": listing.races_of_club(members), "viewer": current_player(request)}
        return [Section(10, render_to_string("races/club.html", context))]

    def club_topics(self) -> Iterable[str]:
        return [LIST_TOPIC]

    def head_to_head(self, viewer: Player, other: Player, *, full: bool) -> HeadToHead | None:
        return record.head_to_head(viewer, other)

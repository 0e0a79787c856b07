"""A rung of the ladder, as a kind of game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy

from games.core import live
from games.core.excerpts import excerpt
from games.core.json_input import required
from games.core.players import current_player
from games.core.refusal import Refusal
from games.engine import STANDARD, Position
from games.ladder import attempts, entries, lists, meeting, spoilers
from games.ladder.progress import progress_of
from games.ladder.rungs import BOTTOM, LADDER, Terms
from games.ladder.socket import TOPIC
from games.models import Deal, Ending, Game, LadderEntry, Player
from games.play import kinds
from games.play.features import Section, Tile
from games.play.orders import Order

_NO_UNDO = gettext_lazy("On the ladder, every move stands.")
_NO_HELP = gettext_lazy("On the ladder, the solver gives no help.")


@kinds.register
class Ladder(kinds.Kind):
    name = order_key = LADDER
    refused = {
        **dict.fromkeys(("undo", "redo", "restart"), _NO_UNDO),
        **dict.fromkeys(("hint", "light", "rewind"), _NO_HELP),
    }
    counts_from_deal = True
    resigned_by_new_game = False  # it waits to be resumed, so a stray tap costs no climb
    repeat_is_practice = False
    wins_are_screened = True
    is_contest = True

    label = gettext_lazy("Ladder")
    plays_ahead = False
    table_part = "ladder/table.html"

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        if not required(data, LADDER, bool):
            raise Refusal("malformed", gettext("“ladder” must be true, or be left out."))
        if order.rules != STANDARD:
            message = gettext("On the ladder, the rung sets “cells” and “any_card”.")
            raise Refusal("malformed", message)
        return order

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, autoplay=order.autoplay_for(player))

    def title(self, game: Game) -> str | None:
        return gettext("Ladder, rung %(rung)s") % {"rung": Terms.parse(game.terms).rung}

    def results_address(self, game: Game) -> str | None:
        return "/ladder"

    def early_ending(self, game: Game) -> Ending | None:
        return Ending.STUCK if game.position.lost else None

    def result_changed(self, game: Game) -> None:
        entries.relist([game.player_id])
        attempts.follow_rung(game.player)
        live.changed(TOPIC)

    def describe(self, game: Game) -> dict[str, Any]:
        if game.kind != LADDER:
            return {}
        return {"rung": Terms.parse(game.terms).rung, "can_undo": False}

    def check_board(self, request: HttpRequest, position: Position) -> None:
        if spoilers.is_in_play(position):
            message = gettext("That position comes from a ladder game that is still in play.")
            raise Refusal("declined", message)

    def look_warning(self, request: HttpRequest, deal: Deal) -> str | None:
        if not spoilers.own_games(request, deal).exists():
            return None
        return gettext("You are playing this deal on the ladder. If you look now, you resign it.")

    def accept_look(self, request: HttpRequest, deal: Deal) -> None:
        spoilers.resign_own(request, deal)

    def figures(self, player: Player | None) -> dict[str, Any]:
        progress = progress_of(player)
        return {LADDER: {"rung": progress.rung, "best": progress.best}}

    def stats_section(self, player: Player) -> str:
        progress = progress_of(player)
        return (
            render_to_string("ladder/stats.html", {"ladder": progress}) if progress.played else ""
        )

    def exported(self, player: Player) -> dict[str, Any]:
        """The games themselves are among the export's others."""
        games = player.games.filter(kind=LADDER).order_by("created_at", "id")
        rungs = [
            {"game": game, "rung": Terms.parse(terms).rung}
            for game, terms in games.values_list("id", "terms")
        ]
        return {LADDER: self.figures(player)[LADDER] | {"games": rungs}} if rungs else {}

    def before_merge(self, guest: Player, account: Player | None) -> str | None:
        news = meeting.meet(guest, account) if account else None
        entries.hand_over(guest, account)
        return news

    def before_erase(self, player: Player) -> None:
        LadderEntry.objects.filter(player=player).delete()
        live.changed(TOPIC)

    def player_changed(self) -> None:
        live.changed(TOPIC)

    def club_sections(self, request: HttpRequest, members: Sequence[int]) -> Iterator[Section]:
        table = lists.of_club(members, current_player(request))
        yield Section(
            50, render_to_string("ladder/club.html", excerpt(request, table, "club-ladder"))
        )

    def club_topics(self) -> Iterable[str]:
        return [TOPIC]

    def profile_tiles(self, player: Player, *, full: bool) -> Iterator[Tile]:
        if (best := progress_of(player).best) > BOTTOM:
            yield Tile(30, gettext("Best rung"), best)

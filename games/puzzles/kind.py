"""A game of a puzzle, as a kind of game."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.json_input import required
from games.core.refusal import Refusal
from games.engine import STANDARD, Position
from games.models import Ending, Game, Player
from games.play import kinds
from games.play.features import Tile
from games.play.orders import Order
from games.puzzles import attempts, ratings, record, spoilers, wins
from games.puzzles.terms import PUZZLE, Terms

_FINISH_FIRST = _("That position comes from a rated puzzle of yours. Finish that puzzle first.")


@kinds.register
class PuzzleKind(kinds.Kind):
    name = order_key = PUZZLE
    refused = {
        **dict.fromkeys(("undo", "redo", "restart"), _("In a puzzle, every move stands.")),
        "autoplay": _("In a puzzle, autoplay is always on."),
    }
    counts_from_deal = True
    resigned_by_new_game = False
    on_the_table = in_history = in_statistics = False
    repeat_is_practice = False  # it knows its own repeats when it deals them
    is_contest = True

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        if order.rules != STANDARD:
            message = _("A puzzle has the standard rules: 8 cells, and “any_card” off.")
            raise Refusal("malformed", message)
        name = required(data, PUZZLE, str)
        return replace(order, choice=None if name == "next" else attempts.find_puzzle(name))

    def deal(self, player: Player, order: Order) -> Game:
        return attempts.begin(player, order.choice) if order.choice else attempts.begin_next(player)

    def title(self, game: Game) -> str | None:
        return str(_("Puzzle: win in %(moves)s")) % {"moves": game.deal.par}

    def early_ending(self, game: Game) -> Ending | None:
        if game.assisted:
            return Ending.RESIGNED
        return None if wins.mark(game.board, game.moves) in Terms.of(game).marks else Ending.MISSED

    def result_changed(self, game: Game) -> None:
        ratings.recount(game.player)

    def describe(self, game: Game) -> dict[str, Any]:
        if game.kind != PUZZLE:
            return {}
        terms = Terms.of(game)
        puzzle = {"id": terms.puzzle, "moves": game.deal.par, "rating": terms.rating}
        return {PUZZLE: puzzle, "can_undo": False}

    def deal_address(self, game: Game) -> str | None:
        return f"/puzzles/{Terms.of(game).puzzle}" if game.kind == PUZZLE else None

    def why_withheld(self, request: HttpRequest, game: Game) -> str | None:
        is_in_play = game.deal.number is None and spoilers.is_in_play(request, game.deal.start)
        return str(_FINISH_FIRST) if is_in_play else None

    def check_board(self, request: HttpRequest, position: Position) -> None:
        if spoilers.is_in_play(request, position):
            raise Refusal("declined", _FINISH_FIRST)

    def figures(self, player: Player | None) -> dict[str, Any]:
        return {"puzzle_rating": round(ratings.rating_of(player).points)}

    def stats_section(self, player: Player) -> str:
        return record.stats_section(player)

    def exported(self, player: Player) -> dict[str, Any]:
        games = record.exported(player)
        return {"puzzles": games} if games else {}

    def profile_tiles(self, player: Player, *, full: bool) -> Iterable[Tile]:
        """No table shows a rating."""
        if full and player.puzzle_attempts.filter(game__final=True, game__void=False).exists():
            yield Tile(40, str(_("Puzzle rating")), str(round(ratings.rating_of(player).points)))

    def before_merge(self, guest: Player, account: Player | None) -> None:
        if account:
            attempts.hand_over(guest, account)

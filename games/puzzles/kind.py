"""A game of a puzzle, as a kind of game."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.core.json_input import required
from games.core.refusal import Refusal
from games.engine import STANDARD
from games.models import Ending, Game, Player
from games.play import kinds
from games.play.orders import Order
from games.puzzles import attempts, ratings, wins
from games.puzzles.terms import PUZZLE, Terms


class PuzzleKind(kinds.Kind):
    name = order_key = PUZZLE
    refused = {
        **dict.fromkeys(("undo", "redo", "restart"), _("In a puzzle, every move stands.")),
        "autoplay": _("In a puzzle, autoplay is always on."),
    }
    counts_from_deal = True
    resigned_by_new_game = False
    on_the_table = in_statistics = False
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
        terms = Terms.of(game)
        puzzle = {"id": terms.puzzle, "moves": game.deal.par, "rating": terms.rating}
        return {PUZZLE: puzzle, "can_undo": False}

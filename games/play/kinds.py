"""Kinds of game: how each is dealt and played."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.db.models import Q

from games.core import features
from games.models import Ending, Game, Player
from games.models.game import KINDS_OUTSIDE_STATISTICS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.play.orders import Order

_kinds: dict[str, Kind] = {}


class Kind:
    """The defaults are those of an ordinary game."""

    name: str
    order_key: str | None = None  # the key of POST /api/games that asks for this kind
    refused: Mapping[str, StrOrPromise] = {}  # commands that it does not allow, each with why
    clock_never_stops = False
    counts_from_deal = False  # otherwise a game left without a move is dropped
    overdue_ending = Ending.ABANDONED
    resigned_by_new_game = True
    on_the_table = True  # otherwise its feature plays and lists it, and history and `/` do not
    in_statistics = True
    repeat_is_practice = True  # of a deal that its player had already finished
    wins_are_screened = False  # its ranked ones, for the admin's flags
    is_contest = False  # until it is final, its player cannot solve or deal its positions
    ranked_if = Q()  # which of a contest's games are ranked, if not all

    # At the table. The template gets no variables: static/js/play/parts.js fills it in.

    label: StrOrPromise | None = None  # the heading of its games, in place of their grade
    plays_ahead = True  # otherwise the table keeps within one move of the server
    table_part: str | None = None  # a template to add while one of its games is open

    def read_order(self, data: dict[str, Any], order: Order) -> Order:
        """Add what `order_key` asks for to the order, as its `choice`, or raise Refusal."""
        return order

    def deal(self, player: Player, order: Order) -> Game:
        """Store a new game, or return the one to resume."""
        raise NotImplementedError

    def deal_if_promised(self, player: Player, game_id: str) -> None:
        """The player asks for a game that is not stored. Store it, if it was promised to them."""

    def closing_time(self, game: Game) -> datetime | None:
        """When a new game will end by itself. With None, it ends after 30 days untouched."""
        return None

    def title(self, game: Game) -> str | None:
        """What to call the game, in place of its deal."""
        return None

    def results_address(self, game: Game) -> str | None:
        """The page that sets the game beside other players' results."""
        return None

    def early_ending(self, game: Game) -> Ending | None:
        """Why a game that is not won is now lost for good, if it is.

        It runs after every command, so it makes no query: keep what it needs in `game.terms`.
        """
        return None

    def withdraw(self, game: Game) -> None:
        """Clear this kind's marks, in memory, from a game that is becoming practice."""

    def result_changed(self, game: Game) -> None:
        """An admin has judged the game."""

    def describe(self, game: Game) -> dict[str, Any]:
        """Keys to add to its state. It runs for every move, so it makes no query."""
        return {}


_UNKNOWN = Kind()


def register(kind: Kind) -> None:
    _kinds[kind.name] = kind
    if not kind.in_statistics:
        KINDS_OUTSIDE_STATISTICS.add(kind.name)


def named(name: str) -> Kind:
    """A stored game whose feature has been removed follows the ordinary rules."""
    return _kinds.get(name, _UNKNOWN)


def of(game: Game) -> Kind:
    return named(game.kind)


def every() -> Iterable[Kind]:
    return _kinds.values()


def is_switched_off(kind: Kind) -> bool:
    return all(feature.kind is not kind for feature in features.switched_on)

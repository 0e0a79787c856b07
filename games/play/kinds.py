"""Kinds of game. Whatever differs between them is asked of one small class each.

A feature subclasses `Kind` and registers it. docs/programmer/architecture.md has the steps.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.staff import may_see_games
from games.engine import Position
from games.models import Deal, Ending, Game, Player
from games.models.game import KINDS_OUTSIDE_STATISTICS
from games.play import features, likeness

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.play.orders import Order

K = TypeVar("K", bound="type[Kind]")

_kinds: dict[str, Kind] = {}


class Kind(features.Feature):
    """The defaults are those of an ordinary game."""

    name: str
    order_key: str | None = None  # the key of POST /api/games that asks for this kind
    refused: Mapping[str, StrOrPromise] = {}  # commands that it does not allow, each with why
    clock_never_stops = False
    counts_from_deal = False  # otherwise a game left without a move is dropped
    overdue_ending = Ending.ABANDONED
    resigned_by_new_game = True
    on_the_table = True  # otherwise it is played at its `deal_address`, and `/` never resumes it
    in_history = True  # and among the games of an export
    in_statistics = True
    repeat_is_practice = True  # of a deal that its player had already finished
    wins_are_screened = False  # for the admin's flags
    is_contest = False  # until it is final, its player cannot solve or deal its positions

    # At the table. The templates get no variables: static/js/play/parts.js fills them in.

    label: StrOrPromise | None = None  # the heading of its games, in place of their grade
    # Asked before the first help, in a contest that allows any.
    help_warning: StrOrPromise = gettext_lazy(
        "Help from the solver marks this game as assisted, and an assisted game is not ranked."
    )
    plays_ahead = True  # otherwise the table keeps within one move of the server
    table_part: str | None = None  # a template to add while one of its games is open
    named_parts: Mapping[str, str] = {}  # templates for any game whose state names one as `part`
    ending_offer: str | None = None  # a template to add when any game becomes final

    # Its own games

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

    def may_watch(self, request: HttpRequest, game: Game) -> bool:
        """Whether someone other than its player may follow the game."""
        return may_see_games(request)

    def withdraw(self, game: Game) -> None:
        """Clear this kind's marks, in memory, from a game that is becoming practice."""

    def result_changed(self, game: Game) -> None:
        """An admin has judged the game."""

    # Any game, since an ordinary one may be played on this kind's cards

    def describe(self, game: Game) -> dict[str, Any]:
        """Keys to add to the game's state. It runs for every move, so it makes no query."""
        return {}

    def deal_address(self, game: Game) -> str | None:
        """Where the game's deal starts again, if this kind has a page for that."""
        return None

    def why_withheld(self, request: HttpRequest, game: Game) -> str | None:
        """Why a final game's review would give away one of this kind's secrets."""
        return None

    def why_secret(self, deal: Deal) -> str | None:
        """Why nobody may pass the deal on just now, not even a player who has finished it."""
        return None

    def review_offer(self, request: HttpRequest, game: Game) -> str:
        """Safe HTML to add to the buttons of a final game's review."""
        return ""

    def table_notice(self, request: HttpRequest) -> str:
        """Safe HTML for a banner at `/`. Every visit asks, so it must cost next to nothing."""
        return ""

    def check_board(self, request: HttpRequest, position: Position) -> None:
        """Raise Refusal if solving or dealing the position would give one away."""

    def look_warning(self, request: HttpRequest, deal: Deal) -> str | None:
        """What staff would give up by seeing the deal. It stays hidden until they accept."""
        return None

    def accept_look(self, request: HttpRequest, deal: Deal) -> None:
        """Take what `look_warning` named, after which it must name nothing."""

    def hidden_deals(self) -> Iterable[int]:
        """The ids of deals that not even staff may see yet."""
        return ()


def register(kind: K) -> K:
    _kinds[kind.name] = kind()
    features.add(_kinds[kind.name])
    if not kind.in_statistics:
        KINDS_OUTSIDE_STATISTICS.add(kind.name)
    return kind


def named(name: str) -> Kind:
    return _kinds[name]


def of(game: Game) -> Kind:
    return _kinds[game.kind]


def every() -> Iterable[Kind]:
    return _kinds.values()


def deal_address(game: Game) -> str | None:
    """None for a pasted board, which no address can name."""
    return next(filter(None, (kind.deal_address(game) for kind in every())), None)


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    return next(filter(None, (kind.why_withheld(request, game) for kind in every())), None)


def why_secret(deal: Deal) -> str | None:
    return next(filter(None, (kind.why_secret(deal) for kind in every())), None)


def check_board(request: HttpRequest, position: Position) -> None:
    """Raise Refusal if solving or dealing the position would be unfair."""
    player = current_player(request)
    if player and contests_behind(player.pk, position):
        message = _("That position comes from a ranked game of yours. Finish that game first.")
        raise Refusal("declined", message)
    for kind in every():
        kind.check_board(request, position)


def contests_behind(player_id: int, position: Position) -> list[Game]:
    """The player's contests in play from which the position plainly comes."""
    contests = [kind.name for kind in every() if kind.is_contest]
    games = Game.objects.open().filter(player=player_id, kind__in=contests, practice=False)
    return [
        game
        for game in games.select_related("deal")
        if timezone.now() < game.deadline
        and (
            likeness.is_same(position, game.position)
            or likeness.comes_from(position, game.deal.start)
        )
    ]


def look_warning(request: HttpRequest, deal: Deal) -> str | None:
    return " ".join(filter(None, (kind.look_warning(request, deal) for kind in every()))) or None


def accept_look(request: HttpRequest, deal: Deal) -> None:
    for kind in every():
        kind.accept_look(request, deal)

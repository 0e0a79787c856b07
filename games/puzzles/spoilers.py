"""Keeping the solver from a player's rated attempt until it ends."""

from itertools import pairwise

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.players import current_player
from games.engine import Card, Position
from games.models import Game
from games.puzzles.attempts import rated_in_play


def why_declined(request: HttpRequest, position: Position) -> str | None:
    if _is_in_play(request, position):
        return _("That position comes from a rated puzzle of yours. Finish that puzzle first.")
    return None


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    return why_declined(request, game.deal.start) if game.deal.number is None else None


def _is_in_play(request: HttpRequest, position: Position) -> bool:
    """Whether the position could have been played from one of the caller's rated attempts.

    A puzzle has too few cards for games.play.likeness to know it a move or two on. Wrong moves
    count as right ones do, or a refusal would tell them apart.
    """
    player = current_player(request)
    games = rated_in_play(player) if player else ()
    return any(_may_follow(position.autoplay()[0], game.deal.start) for game in games)


def _may_follow(position: Position, start: Position) -> bool:
    homes = zip(position.foundations, start.foundations, strict=True)
    no_card_came_back = all(now >= then for now, then in homes)
    return no_card_came_back and not position.won and _as_dealt(position) <= _as_dealt(start)


def _as_dealt(position: Position) -> set[tuple[Card, Card]]:
    """Each card and the one on it, where no move can have put that there."""
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return {(under, over) for under, over in pairs if not over.builds_on(under)}

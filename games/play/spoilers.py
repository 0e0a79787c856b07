"""Which cards a feature keeps secret, and from whom. An ordinary game may be played on them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import features
from games.core.players import current_player
from games.core.refusal import Refusal
from games.engine import Position
from games.models import Deal, Game
from games.play import kinds, likeness


@dataclass(frozen=True, kw_only=True)
class Spoilers:
    """Each reason is a sentence for the player, or None if there is no secret to keep."""

    # Why a final game's review would give a secret away.
    why_withheld: Callable[[HttpRequest, Game], str | None] = lambda request, game: None
    # Why solving or dealing the position would give a secret away.
    why_declined: Callable[[HttpRequest, Position], str | None] = lambda request, position: None
    # Why nobody may pass the deal on just now, not even a player who has finished it.
    why_secret: Callable[[Deal], str | None] = lambda deal: None
    # What staff would give up by seeing the deal. It stays hidden until they accept.
    look_warning: Callable[[HttpRequest, Deal], str | None] = lambda request, deal: None
    # Carries out what `look_warning` warned of. After this, that must return None.
    accept_look: Callable[[HttpRequest, Deal], None] = lambda request, deal: None
    # The ids of deals that not even staff may see yet.
    hidden_deals: Callable[[], Iterable[int]] = tuple


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    return _first(each.why_withheld(request, game) for each in _every())


def why_secret(deal: Deal) -> str | None:
    return _first(each.why_secret(deal) for each in _every())


def check_board(request: HttpRequest, position: Position) -> None:
    """Raise Refusal if solving or dealing the position would be unfair."""
    player = current_player(request)
    if player and contests_behind(player.pk, position):
        message = _("That position comes from a ranked game of yours. Finish that game first.")
        raise Refusal("declined", message)
    if reason := _first(each.why_declined(request, position) for each in _every()):
        raise Refusal("declined", reason)


def contests_behind(player_id: int, position: Position) -> list[Game]:
    """The player's contests in play from which the position plainly comes."""
    contests = [kind.name for kind in kinds.every() if kind.is_contest]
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
    return " ".join(filter(None, (each.look_warning(request, deal) for each in _every()))) or None


def accept_look(request: HttpRequest, deal: Deal) -> None:
    for each in _every():
        each.accept_look(request, deal)


def hidden_deals() -> list[int]:
    return [deal for each in _every() for deal in each.hidden_deals()]


def _every() -> list[Spoilers]:
    return [feature.spoilers for feature in features.every if feature.spoilers]


def _first(reasons: Iterable[str | None]) -> str | None:
    return next(filter(None, reasons), None)

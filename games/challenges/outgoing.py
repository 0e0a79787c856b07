"""An ordinary game that was dealt as a challenge to one player, and goes to them when it is over.

Only its player ends it: New game leaves it open, and one that is left for 30 days is not sent.
"""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.challenges import sending
from games.core.refusal import Refusal
from games.models import Challenge, ChallengeEntry, Game, Player
from games.play.dealing import new_game
from games.play.orders import Order
from games.play.store import game_ended

# The game's `terms`, so that its state needs no query. It also names its part of the table.
OUTGOING = "outgoing-challenge"


def deal(request: HttpRequest, player: Player, to: Player) -> Game:
    if waiting := unsent(player).filter(game__started=False, notices__player=to).first():
        return waiting.game  # the button was pressed twice
    sending.charge(request, player.pk, to)
    game = new_game(request, Order())
    with transaction.atomic():
        Game.objects.filter(id=game.id).update(terms=OUTGOING)
        sending.address(game, to)
    return game


def describe(game: Game) -> dict[str, Any]:
    return {"part": OUTGOING, "replaceable": False} if game.terms == OUTGOING else {}


def unsent(player: Player) -> QuerySet[ChallengeEntry]:
    return player.challenge_entries.filter(is_sender=True, game__final=False)


@transaction.atomic
def cancel(game: Game) -> None:
    """The game goes on as any other."""
    # The lock holds back a winning move in another tab.
    if Game.objects.select_for_update().get(id=game.id).final:
        raise Refusal("finished", _("This game is over."))
    _withdraw(game)


@receiver(game_ended)
def _withdraw_if_abandoned(game: Game, **_signal: Any) -> None:
    if game.terms == OUTGOING and game.events.filter(do="expire").exists():
        _withdraw(game)


@transaction.atomic
def _withdraw(game: Game) -> None:
    Game.objects.filter(id=game.id, terms=OUTGOING).update(terms=None)
    Challenge.objects.filter(entries__game=game, entries__is_sender=True).delete()

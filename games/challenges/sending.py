"""Making a challenge from a game."""

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.challenges import limits
from games.challenges.results import ANY_NEW
from games.core import live
from games.core.limits import address_of
from games.core.refusal import Refusal, no_such_game
from games.engine import Position, deal
from games.models import Challenge, ChallengeEntry, ChallengeNotice, Game, Player
from games.play import spoilers
from games.play.lookup import find_game, owns

_DEALT_COLUMNS = [len(column) for column in deal(1).columns]


def is_whole(start: Position) -> bool:
    return not any(start.foundations) and [*map(len, start.columns)] == _DEALT_COLUMNS


def why_unsendable(request: HttpRequest, game: Game) -> str | None:
    """For the caller's own final game."""
    if not is_whole(game.deal.start):
        return _("Only a whole deal can be sent as a challenge.")
    if not game.started:
        return _("That game had no move, so there is no score to beat.")
    if game.void:
        return _("A void game cannot be sent as a challenge.")
    return spoilers.why_secret(game.deal) or spoilers.why_withheld(request, game)


def own_game(request: HttpRequest, game_id: str) -> Game:
    game = find_game(game_id) if game_id.isascii() and game_id.isalnum() else None
    if game is None or not owns(request, game):
        raise no_such_game()
    return game


def sendable_game(request: HttpRequest, game_id: str) -> Game:
    game = own_game(request, game_id)
    if not game.final:
        raise Refusal("not_final", _("This game is not over. Finish it, and then send it."))
    if reason := why_unsendable(request, game):
        raise Refusal("declined", reason)
    return game


def send(request: HttpRequest, game: Game, to: Player | None = None) -> Challenge:
    """A game makes one challenge, however often it is sent."""
    charge(request, game.player_id, to)
    return address(game, to)


def sent_from(game: Game) -> Challenge | None:
    return Challenge.objects.filter(entries__game=game, entries__is_sender=True).first()


def forget_empty_challenges() -> None:
    """Delete the challenges whose every game has been erased."""
    Challenge.objects.filter(entries=None).delete()


def charge(request: HttpRequest, player_id: int, to: Player | None) -> None:
    limits.CHALLENGES_PER_ADDRESS.charge(address_of(request))
    limits.CHALLENGES_PER_PLAYER.charge(player_id)
    if to:
        limits.CHALLENGES_TO_A_PLAYER.charge(f"{address_of(request)}:{to.pk}")


def address(game: Game, to: Player | None) -> Challenge:
    """Store the game's challenge. Nobody sees it until the game is final."""
    entry = _senders_entry(game, in_clubs=to is None)
    if to:
        ChallengeNotice.objects.update_or_create(player=to, entry=entry, defaults={"seen": False})
    return entry.challenge


def _senders_entry(game: Game, *, in_clubs: bool) -> ChallengeEntry:
    stored = ChallengeEntry.objects.filter(game=game, is_sender=True)
    if entry := stored.first():
        return entry
    try:
        with transaction.atomic():
            challenge = Challenge.objects.create(deal_id=game.deal_id, in_clubs=in_clubs)
            live.changed(ANY_NEW)
            return challenge.entries.create(game=game, player_id=game.player_id, is_sender=True)
    except IntegrityError:  # a double tap, or else its guest has just logged in
        if entry := stored.first():
            return entry
        raise

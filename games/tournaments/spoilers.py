"""Keeping a tournament's deals from everyone until it ends.

Even a player who has finished a deal gets no review of it. They may be a second browser or a
second account, of someone who has yet to play it.
"""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.players import current_player
from games.engine import Position, unpack
from games.models import Deal, Game, TournamentAttempt, TournamentDeal
from games.play import likeness
from games.tournaments import looks

_RUNNING_DEALS = 1000  # about as many as a big site has at once


def why_secret(deal: Deal) -> str | None:
    if _source_of(deal):
        return _("These cards are in a tournament that is still open. Come back when it has ended.")
    return None


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    return why_secret(game.deal)


def why_declined(request: HttpRequest, position: Position) -> str | None:
    alike = _running().filter(likeness.could_be_behind(position, "deal__board"))
    starts = map(unpack, alike.values_list("deal__board", flat=True))
    if any(likeness.comes_from(position, start, among=_RUNNING_DEALS) for start in starts):
        return _("That position comes from a tournament that is still open.")
    return None


def look_warning(request: HttpRequest, deal: Deal) -> str | None:
    if _at_stake(request, deal):
        return _(
            "You could still play this deal in a tournament. "
            "If you look now, you can play no more of that tournament."
        )
    return None


def accept_look(request: HttpRequest, deal: Deal) -> None:
    if (tournament_id := _at_stake(request, deal)) and (player := current_player(request)):
        looks.record(player, tournament_id)


def _at_stake(request: HttpRequest, deal: Deal) -> str | None:
    """The tournament in which the caller could yet play the deal, if only by joining its club."""
    source, player = _source_of(deal), current_player(request)
    if source is None or player is None:
        return None
    finished = TournamentAttempt.objects.filter(entry__player=player, game__final=True)
    if finished.filter(game__deal=deal).exists() or looks.looked_at(player, source.tournament_id):
        return None
    return source.tournament_id


def _source_of(deal: Deal) -> TournamentDeal | None:
    return _running().filter(deal=deal).first() if deal.number is None else None


def _running() -> QuerySet[TournamentDeal]:
    return TournamentDeal.objects.filter(
        tournament__cancelled=False, tournament__ends_at__gt=timezone.now()
    )

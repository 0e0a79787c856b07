"""Keeping other games of a deal from a player whose own attempt at it is not final."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.players import current_player
from games.models import Deal, Game
from games.models.challenge import CHALLENGE
from games.play.apply import MAKE_PRACTICE
from games.play.spoilers import contests_behind
from games.play.store import settle_all


def why_withheld(request: HttpRequest, game: Game) -> str | None:
    """A game that was sent keeps the review that it had, so only its link must stay hidden."""
    if attempts_at(request, game.deal):
        return _("You are playing these cards in a challenge. Finish your own game first.")
    player = current_player(request)
    if game.kind != CHALLENGE or (player and game.player_id == player.pk):
        return None
    if player and player.games.finished().filter(deal=game.deal_id, final=True).exists():
        return None
    return _("This game answers a challenge. Finish your own attempt to see it.")


def attempts_at(request: HttpRequest, deal: Deal) -> QuerySet[Game]:
    """The caller's attempts in play that a look at the deal's solution would spoil."""
    player = current_player(request)
    contests = contests_behind(player.pk, deal.start) if player else []
    return Game.objects.filter(id__in=[game.id for game in contests if game.kind == CHALLENGE])


def look_warning(request: HttpRequest, deal: Deal) -> str | None:
    warning = _("You are playing these cards in a challenge. A look makes your game practice.")
    return warning if attempts_at(request, deal) else None


def accept_look(request: HttpRequest, deal: Deal) -> None:
    settle_all(attempts_at(request, deal), MAKE_PRACTICE)

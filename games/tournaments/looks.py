"""Staff who have been shown a running tournament's cards. They play no more of it."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.models import Action, Game, Player
from games.moderation.actions import Actor
from games.play.apply import RESIGN
from games.play.store import settle_all


def looked_at(player: Player, tournament_id: str) -> datetime | None:
    if player.is_guest:
        return None
    looks = Action.objects.filter(admin=player.user_id, kind=Action.Kind.SEE_TOURNAMENT)
    return looks.filter(subject=tournament_id).values_list("at", flat=True).first()


@transaction.atomic
def record(player: Player, tournament_id: str) -> None:
    # The lock holds back a deal or a login in another tab, which then finds the record.
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if not looked_at(player, tournament_id):
        actor = Actor(player.user, _("Chose to see the cards, and play no more of it."))
        actor.record(Action.Kind.SEE_TOURNAMENT, tournament_id)
    own = Game.objects.open().filter(player=player)
    settle_all(own.filter(tournament_attempt__entry__tournament=tournament_id), RESIGN)

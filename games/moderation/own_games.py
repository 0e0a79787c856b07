"""Nobody judges their own result, not even one that they played as a guest."""

from django.utils.translation import gettext as _

from games.core import records
from games.models import Action, Game, Player
from games.moderation import actions


def _withdraw_own_judgements(guest: Player, account: Player | None) -> None:
    # `account` is None for an account that has no player yet, and such a one has judged nothing.
    if account is None or actions.is_sole_superuser(account.user):
        return
    judged = Action.objects.filter(admin=account.user, kind__in=Action.JUDGEMENTS)
    actor = actions.Actor(account.user, _("This guest’s game proved to be their own."))
    for game in Game.objects.filter(player=guest, id__in=judged.values("game")):
        actions.withdraw_judgements(game, actor)


RECORDS = records.Records(before_merge=_withdraw_own_judgements)

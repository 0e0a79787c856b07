"""Giving an account everything that its owner played as a guest."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import Exists, OuterRef

from games.models import Player
from games.play import kinds
from games.play.apply import MAKE_PRACTICE
from games.play.store import settle_all


@transaction.atomic
def merge_guest(guest_id: int, user: AbstractBaseUser) -> int:
    """Returns how many games with a move in them the account gained."""
    # The lock holds back a game that is being dealt to the guest, and a second login.
    players = Player.objects.select_for_update()
    guest = players.filter(pk=guest_id, user=None).first()
    if guest is None:
        return 0
    gained = guest.games.filter(started=True).count()
    account = players.filter(user_id=user.pk).first()
    for kind in kinds.every():
        kind.before_merge(guest, account)
    if account:
        _absorb(guest, account)
    else:
        guest.user_id = user.pk
        guest.save(update_fields=["user"])
    return gained


def _absorb(guest: Player, account: Player) -> None:
    _mark_repeats(guest, after=account)
    _mark_repeats(account, after=guest)
    guest.games.update(player=account)
    account.preferences = guest.preferences | account.preferences
    account.save(update_fields=["preferences"])
    guest.delete()


def _mark_repeats(player: Player, *, after: Player) -> None:
    """The two are one person: a deal that one had finished was practice for the other."""
    finished = after.games.finished()
    before = finished.filter(deal=OuterRef("deal"), ended_at__lt=OuterRef("created_at"))
    shared = player.games.filter(deal__in=finished.values("deal"), practice=False)
    repeatable = [kind.name for kind in kinds.every() if kind.repeat_is_practice]
    settle_all(shared.filter(Exists(before), kind__in=repeatable), MAKE_PRACTICE)

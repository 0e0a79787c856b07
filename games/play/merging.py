"""Giving an account everything that its owner played as a guest."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.core import preferences, records
from games.models import Game, Player
from games.play import kinds
from games.play.apply import MAKE_PRACTICE
from games.play.lookup import end_overdue_games
from games.play.messages import Command
from games.play.store import settle_all


class Merge(NamedTuple):
    """What a login changed, among games with a move in them."""

    gained: int = 0
    guest_repeats: Sequence[Game] = ()  # the guest's games that became practice
    account_repeats: Sequence[Game] = ()  # and the account's
    news: Sequence[str] = ()  # what the features have to say


@transaction.atomic
def merge_guest(guest_id: int, user: AbstractBaseUser) -> Merge:
    # The lock holds back a game that is being dealt to the guest, and a second login.
    players = Player.objects.select_for_update()
    guest = players.filter(pk=guest_id, user=None).first()
    if guest is None:
        return Merge()
    if account := players.filter(user_id=user.pk).first():
        return _absorb(guest, account)
    news = _tell_features(guest, None)
    guest.user_id, guest.guest_name = user.pk, ""
    guest.save(update_fields=["user", "guest_name"])
    return Merge(guest.games.played().count(), news=news)


def _absorb(guest: Player, account: Player) -> Merge:
    for player in guest, account:
        end_overdue_games(player)
    brought = _ids(guest.games.filter(practice=False))
    kept = _ids(_of_same_deals(account, guest.games.all()))
    news = _tell_features(guest, account)
    _mark_repeats(guest, account, Q(ended_at__lte=OuterRef("ended_at")))
    _mark_repeats(account, guest, Q(ended_at__lt=OuterRef("ended_at")))
    gained = guest.games.played().count()
    account.preferences = preferences.merged(guest.preferences, account.preferences)
    account.save(update_fields=["preferences"])
    if account.wants_autoplay != guest.wants_autoplay:
        _switch_unmoved_games(guest, autoplay=account.wants_autoplay)
    guest.games.update(player=account)
    guest.delete()
    return Merge(gained, _now_practice(account, brought), _now_practice(account, kept), news)


def _tell_features(guest: Player, account: Player | None) -> list[str]:
    return [news for each in records.kept() if (news := each.before_merge(guest, account))]


def _of_same_deals(player: Player, others: QuerySet[Game]) -> QuerySet[Game]:
    return player.games.filter(deal__in=others.values("deal"), practice=False)


def _ids(games: QuerySet[Game]) -> set[str]:
    return set(games.values_list("id", flat=True))


def _now_practice(account: Player, ids: set[str]) -> list[Game]:
    changed = ids & _ids(account.games.filter(practice=True, started=True))
    return list(Game.objects.filter(id__in=changed).select_related("deal").order_by("-created_at"))


def _switch_unmoved_games(guest: Player, *, autoplay: bool) -> None:
    """The table deals to whoever comes to log in, before it knows their settings."""
    unmoved = guest.games.open().filter(started=False).exclude(autoplay=autoplay)
    settle_all(unmoved, Command(None, None, "autoplay", detail={"on": autoplay}))


def _mark_repeats(player: Player, other: Player, sooner: Q) -> None:
    """The two are one person, so of each deal only the game that had a result first counts."""
    finished = other.games.finished()
    repeatable = [kind.name for kind in kinds.every() if kind.repeat_is_practice]
    games = _of_same_deals(player, finished).filter(kind__in=repeatable)
    came_second = Exists(finished.filter(sooner, deal=OuterRef("deal")))
    settle_all(games.filter(Q(ended_at=None) | came_second), MAKE_PRACTICE)

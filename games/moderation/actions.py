"""What an admin can do. Each change is committed together with its record, or refused."""

from datetime import date
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.daily import dates, deals, leaderboard
from games.models import Game, Player
from games.models.moderation import Action, Flag
from games.moderation import queue
from games.refusal import Refusal

Kind = Action.Kind


class Warrant(NamedTuple):
    """Who acts, and why."""

    admin: Any  # the project's user model, which this app does not import
    reason: str

    def record(self, kind: Kind, subject: object, detail: str = "", **links: object) -> None:
        Action.objects.create(
            admin=self.admin,
            admin_name=self.admin.get_username(),
            kind=kind,
            subject=str(subject),
            detail=detail,
            reason=self.reason,
            **links,
        )


@transaction.atomic
def clear_flag(game: Game, warrant: Warrant) -> None:
    if not Flag.objects.filter(game=game, cleared=False).update(cleared=True):
        raise Refusal("declined", _("This game has no flag to clear."))
    _record_judgement(Kind.CLEAR, game, warrant)


@transaction.atomic
def void(game: Game, warrant: Warrant) -> None:
    standing = Game.objects.finished().filter(id=game.id, void=False)
    if not standing.update(void=True, void_reason=warrant.reason):
        raise Refusal("declined", _("This game is void already, or has no result yet."))
    _record_judgement(Kind.VOID, game, warrant)


@transaction.atomic
def restore(game: Game, warrant: Warrant) -> None:
    """Restoring is a judgement too, so the game does not go back into the queue."""
    if not Game.objects.filter(id=game.id, void=True).update(void=False, void_reason=""):
        raise Refusal("declined", _("This game is not void."))
    queue.screen_game(game)
    Flag.objects.filter(game=game).update(cleared=True)
    _record_judgement(Kind.RESTORE, game, warrant)


def ban(player: Player, warrant: Warrant) -> None:
    if player.user_id == warrant.admin.pk:
        raise Refusal("declined", _("You cannot ban yourself."))
    _set_active(player, warrant, active=False)


def unban(player: Player, warrant: Warrant) -> None:
    _set_active(player, warrant, active=True)


def rename(player: Player, warrant: Warrant, name: str) -> None:
    """The name has passed the account's own validation."""
    before = str(player)
    try:
        with transaction.atomic():
            _account_row(player).update(username=name)
            warrant.record(Kind.RENAME, name, f"{before} → {name}", player=player)
    except IntegrityError:
        raise Refusal("declined", _("That username is taken.")) from None
    leaderboard.player_changed()


def preview_daily(day: date, warrant: Warrant) -> None:
    if dates.has_opened(day):
        raise Refusal("declined", _("That date has opened, so its deal is no longer hidden."))
    deals.daily_deal(day)
    warrant.record(Kind.PREVIEW, day)


def replace_daily(day: date, warrant: Warrant) -> None:
    deals.replace(day, alongside=lambda: warrant.record(Kind.REPLACE, day))


def has_previewed(admin_id: Any, day: date) -> bool:
    looks = Action.objects.filter(admin=admin_id, kind__in=[Kind.PREVIEW, Kind.REPLACE])
    return looks.filter(subject=str(day)).exists()


def _record_judgement(kind: Kind, game: Game, warrant: Warrant) -> None:
    warrant.record(kind, game, game=game, player_id=game.player_id)
    if game.daily_id:
        leaderboard.changed(game.daily_id)


@transaction.atomic
def _set_active(player: Player, warrant: Warrant, *, active: bool) -> None:
    if not _account_row(player).exclude(is_active=active).update(is_active=active):
        message = _("This player is not banned.") if active else _("This player is banned already.")
        raise Refusal("declined", message)
    warrant.record(Kind.UNBAN if active else Kind.BAN, player, player=player)
    leaderboard.player_changed()


def _account_row(player: Player) -> QuerySet[Any]:
    if player.user_id is None:
        raise Refusal("declined", _("A guest has no account to ban or rename."))
    return get_user_model().objects.filter(pk=player.user_id)

"""What an admin can do. Each change is committed together with its record, or refused."""

from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from games.core import records
from games.core.refusal import Refusal
from games.models import Game, Player, Status
from games.models.moderation import Action, Flag
from games.moderation import queue
from games.play import kinds

Kind = Action.Kind


class Actor(NamedTuple):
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


def is_own(game: Game, admin: Any) -> bool:
    return bool(game.player.user_id == admin.pk)


def may_judge(game: Game, admin: Any) -> bool:
    """Nobody judges their own result, except a site's only superuser: nobody is above them."""
    return not is_own(game, admin) or is_sole_superuser(admin)


def is_sole_superuser(admin: Any) -> bool:
    superusers = get_user_model().objects.filter(is_superuser=True, is_active=True)
    return list(superusers.values_list("pk", flat=True)[:2]) == [admin.pk]


@transaction.atomic
def clear_flag(game: Game, actor: Actor) -> None:
    _check_judge(game, actor)
    if not Flag.objects.filter(game=game, cleared=False).update(cleared=True):
        raise Refusal("declined", _("This game has no flag to clear."))
    _record_judgement(Kind.CLEAR, game, actor)


@transaction.atomic
def void(game: Game, actor: Actor) -> None:
    _check_judge(game, actor)
    if game.status == Status.LOST and not game.final:
        message = _("Its player can still undo this loss. It can be voided once it is final.")
        raise Refusal("declined", message)
    standing = Game.objects.finished().filter(id=game.id, final=True, void=False)
    if not standing.update(void=True, void_reason=actor.reason):
        raise Refusal("declined", _("This game is void already, or has no result yet."))
    _record_judgement(Kind.VOID, game, actor)


@transaction.atomic
def restore(game: Game, actor: Actor) -> None:
    """Restoring is a judgement too, so the game does not go back into the queue."""
    _check_judge(game, actor)
    if not Game.objects.filter(id=game.id, void=True).update(void=False, void_reason=""):
        raise Refusal("declined", _("This game is not void."))
    queue.screen_game(game)
    Flag.objects.filter(game=game).update(cleared=True)
    _record_judgement(Kind.RESTORE, game, actor)


@transaction.atomic
def withdraw_judgements(game: Game, actor: Actor) -> None:
    """Leave the game as the other admins' judgements alone would have."""
    others = game.actions.filter(kind__in=Action.JUDGEMENTS).exclude(admin=actor.admin)
    last = others.exclude(kind=Kind.CLEAR).order_by("id").last()
    reason = last.reason if last and last.kind == Kind.VOID and game.final else ""
    is_void, cleared = bool(reason), others.exclude(kind=Kind.VOID).exists()
    changed = Flag.objects.filter(game=game).exclude(cleared=cleared).update(cleared=cleared)
    wrong = Game.objects.filter(id=game.id).exclude(void=is_void)
    changed += wrong.update(void=is_void, void_reason=reason)
    if changed:
        _record_judgement(Kind.REOPEN, game, actor)


def ban(player: Player, actor: Actor) -> None:
    if player.user_id == actor.admin.pk:
        raise Refusal("declined", _("You cannot ban yourself."))
    _set_active(player, actor, active=False)


def unban(player: Player, actor: Actor) -> None:
    _set_active(player, actor, active=True)


def rename(player: Player, actor: Actor, name: str) -> None:
    """The name has passed the account's own validation."""
    before = str(player)
    try:
        with transaction.atomic():
            for account in _account_row(player):
                account.username = name
                account.save(update_fields=["username"])
            actor.record(Kind.RENAME, name, f"{before} → {name}", player=player)
    except IntegrityError:
        raise Refusal("declined", _("That username is taken.")) from None
    records.player_changed()


def renames() -> list[tuple[str, int]]:
    """Each name that was taken from a player who has an account, and its id. The latest first."""
    done = Action.objects.filter(kind=Kind.RENAME, player__user__isnull=False).order_by("-id")
    rows = done.values_list("detail", "player__user")
    return [(detail.partition(" → ")[0], user) for detail, user in rows]


@transaction.atomic
def clear_name(player: Player, actor: Actor) -> None:
    if not Player.objects.filter(pk=player.pk).exclude(guest_name="").update(guest_name=""):
        raise Refusal("declined", _("This player has no guest name."))
    actor.record(Kind.RENAME, player, f"{player.guest_name} → {player}", player=player)
    records.player_changed()


def _check_judge(game: Game, actor: Actor) -> None:
    if not may_judge(game, actor.admin):
        raise Refusal("declined", _("This is your own result, so someone else must judge it."))
    Player.objects.get_or_create(user=actor.admin)  # by which `own_games` knows them at a login


def _record_judgement(kind: Kind, game: Game, actor: Actor) -> None:
    own = _("Their own result, as the site’s only superuser") if is_own(game, actor.admin) else ""
    actor.record(kind, game, own, game=game, player=game.player, player_name=str(game.player))
    kinds.of(game).result_changed(game)
    records.player_changed()  # any feature's table may show a game of any kind


@transaction.atomic
def _set_active(player: Player, actor: Actor, *, active: bool) -> None:
    changing = _account_row(player).exclude(is_active=active)
    if not changing.update(is_active=active, times_banned=F("times_banned") + int(not active)):
        message = _("This player is not banned.") if active else _("This player is banned already.")
        raise Refusal("declined", message)
    actor.record(Kind.UNBAN if active else Kind.BAN, player, player=player)
    records.player_changed()


def _account_row(player: Player) -> QuerySet[Any]:
    if player.user_id is None:
        raise Refusal("declined", _("A guest has no account to ban or rename."))
    return get_user_model().objects.filter(pk=player.user_id)

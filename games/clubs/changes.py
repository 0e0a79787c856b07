"""Every change to a club. Each locks the club, and only then checks who may make it."""

from django.db import transaction
from django.utils.crypto import get_random_string
from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.clubs import limits
from games.clubs.roster import Roster, end_of, may_add_accounts, no_such_club, no_such_invite
from games.core import live
from games.core.refusal import Refusal
from games.models import Club, Membership, Player
from games.models.club import new_token

_SLUG_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def topic(club: Club) -> str:
    return f"club:{club.pk}"


def new_slug(name: str, old: str = "") -> str:
    """Its random end keeps the address from telling whether another club has the name."""
    words = slugify(name)[:30].strip("-_") or "club"
    return f"{words}-{end_of(old) or get_random_string(8, _SLUG_LETTERS)}"


@transaction.atomic
def create(player: Player, name: str) -> Club:
    """A form that is sent twice makes one club."""
    _lock_account(player)
    if made := player.memberships.filter(is_owner=True, club__name=name).first():
        return made.club
    _check_room_for_a_club(player)
    limits.CLUBS_MADE.charge(player.pk)
    club = Club.objects.create(name=name, slug=new_slug(name))
    club.memberships.create(player=player, is_owner=True)
    return club


@transaction.atomic
def join(player: Player, token: str) -> Club:
    _lock_account(player)
    club = Club.objects.select_for_update().filter(token=token).first()
    if club is None or not (roster := Roster.of(club)).members:
        raise no_such_invite()
    if player.pk not in roster.player_ids:
        if roster.is_full:
            raise Refusal("declined", _("This club is full."))
        _check_room_for_a_club(player)
        club.memberships.create(player=player)
        live.changed(topic(club))
    return club


@transaction.atomic
def leave(player: Player, club: Club) -> None:
    """An owner's club passes to its longest-standing member. The last to leave deletes it."""
    roster = _locked(club)
    _depart(roster, roster.check_member(player))


def leave_all(player: Player) -> None:
    """For an account that is being deleted, in that transaction."""
    for membership in player.memberships.order_by("club"):
        if club := Club.objects.select_for_update().filter(pk=membership.club_id).first():
            _depart(Roster.of(club), membership)


@transaction.atomic
def rename(owner: Player, club: Club, name: str) -> None:
    _locked(club).check_owner(owner)
    Club.objects.filter(pk=club.pk).update(name=name)


@transaction.atomic
def pin_notice(owner: Player, club: Club, notice: str) -> None:
    _locked(club).check_owner(owner)
    Club.objects.filter(pk=club.pk).update(notice=notice)


@transaction.atomic
def renew_link(owner: Player, club: Club) -> None:
    _locked(club).check_owner(owner)
    Club.objects.filter(pk=club.pk).update(token=new_token())


@transaction.atomic
def remove_member(owner: Player, club: Club, membership_id: str) -> None:
    """The link is renewed too, or it would let them straight back in."""
    roster = _locked(club)
    roster.check_owner(owner)
    roster.other_member(membership_id).delete()
    Club.objects.filter(pk=club.pk).update(token=new_token())


@transaction.atomic
def hand_over(owner: Player, club: Club, membership_id: str) -> None:
    roster = _locked(club)
    roster.check_owner(owner)
    _make_owner(roster.other_member(membership_id))


@transaction.atomic
def delete(owner: Player, club: Club) -> None:
    roster = _locked(club)
    roster.check_owner(owner)
    roster.club.delete()


def _locked(club: Club) -> Roster:
    """The club as it is now. Its pages are nudged if the transaction commits."""
    current = Club.objects.select_for_update().filter(pk=club.pk).first()
    if current is None:
        raise no_such_club()
    live.changed(topic(club))
    return Roster.of(current)


def _lock_account(player: Player) -> None:
    """Before any club's lock, which is the order in which deleting an account takes them."""
    if not Player.objects.select_for_update().filter(pk=player.pk, user__isnull=False).first():
        raise Refusal("forbidden", _("Log in first."))


def _check_room_for_a_club(player: Player) -> None:
    if player.memberships.count() >= limits.CLUBS_PER_PLAYER:
        message = _("You are in as many clubs as an account can be. Leave one first.")
        raise Refusal("declined", message)


def _depart(roster: Roster, leaver: Membership) -> None:
    staying = [member for member in roster.members if member != leaver]
    if not staying:
        roster.club.delete()
        return
    leaver.delete()
    if not roster.club.memberships.filter(is_owner=True).exists():
        _make_owner(staying[0])


def _make_owner(heir: Membership) -> None:
    Membership.objects.filter(club=heir.club_id, is_owner=True).update(is_owner=False)
    Membership.objects.filter(pk=heir.pk).update(is_owner=True)
    if may_add_accounts(heir.player):
        # Or anyone could turn a link of their own into an invitation to the site.
        Club.objects.filter(pk=heir.club_id).update(token=new_token())

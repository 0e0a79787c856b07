"""Who is in a club, and who runs it."""

from dataclasses import dataclass
from typing import Self

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from games.clubs import limits
from games.core.refusal import Refusal
from games.models import Club, Membership, Player
from games.models.club import MembershipQuerySet


@dataclass(frozen=True)
class Roster:
    """A club's members who are not banned: the owner, and then the longest-standing first.

    Whoever comes first runs the club. So a ban passes it on, and lifting the ban gives it back.
    """

    club: Club
    members: list[Membership]

    @classmethod
    def of(cls, club: Club) -> Self:
        present = in_order(club).present()
        return cls(club, list(present.defer("player__preferences")))

    @property
    def owner(self) -> Membership:
        return self.members[0]

    @property
    def is_full(self) -> bool:
        return len(self.members) >= limits.MEMBERS_PER_CLUB

    @property
    def admits_newcomers(self) -> bool:
        """Whether its link serves as an invitation to a site whose sign-up needs one.

        Any account can make a club, so it depends on the owner. One who stands in does not count.
        """
        return self.owner.is_owner and may_add_accounts(self.owner.player) and not self.is_full

    @property
    def player_ids(self) -> list[int]:
        return [member.player_id for member in self.members]

    def check_member(self, player: Player | None) -> Membership:
        for member in self.members:
            if player and member.player_id == player.pk:
                return member
        raise no_such_club()

    def check_owner(self, player: Player) -> None:
        if self.check_member(player) != self.owner:
            raise Refusal("forbidden", _("Only the club’s owner can do that."))

    def other_member(self, membership_id: str) -> Membership:
        """A member who is not the owner, by the id that an address gives."""
        for member in self.members[1:]:
            if str(member.pk) == membership_id:
                return member
        raise Refusal("not_found", _("That player is not one of the club’s other members."))


def may_add_accounts(player: Player) -> bool:
    return bool(player.user and player.user.is_staff and player.user.has_perm("accounts.add_user"))


def in_order(club: Club) -> MembershipQuerySet:
    """Every membership, those of the banned too."""
    return Membership.objects.filter(club=club).select_related("player__user").in_order()


def end_of(slug: str) -> str:
    """The random part, which stays when an admin renames the club."""
    return slug.rpartition("-")[2]


def for_member(slug: str, player: Player | None) -> Roster:
    """To anyone else, a club is no different from one that does not exist."""
    addressed = Q(slug=slug) | Q(slug__endswith=f"-{end_of(slug)}")
    club = Club.objects.filter(addressed, memberships__player=player).first() if player else None
    if club is None:
        raise no_such_club()
    roster = Roster.of(club)
    roster.check_member(player)  # they may have been removed just now
    return roster


def for_invite(token: str) -> Roster | None:
    """With all its members banned, a club takes nobody in: the first to come would run it."""
    club = Club.objects.filter(token=token).first()
    roster = Roster.of(club) if club else None
    return roster if roster and roster.members else None


def clubs_of(player: Player) -> QuerySet[Club]:
    """The player's clubs by name, each with its `size`."""
    size = Count("memberships", filter=Q(memberships__player__user__is_active=True))
    joined = Club.objects.filter(pk__in=player.memberships.values("club"))
    return joined.annotate(size=size).order_by("name", "id")


def no_such_club() -> Refusal:
    return Refusal("not_found", _("There is no such club, or you are not one of its members."))


def no_such_invite() -> Refusal:
    return Refusal("not_found", _("This invite link no longer works. Ask for a new one."))

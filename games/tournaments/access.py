"""Who may see a tournament, and who runs it."""

from django.db.models import Q, QuerySet
from django.urls import is_valid_path
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.models import Club, Membership, Player, Tournament


def open_to(player: Player | None) -> Q:
    """A club's tournaments are for its members of the moment. The rest need only their link."""
    if player is None or player.is_guest:
        return Q(club=None)
    return Q(club=None) | Q(club__in=player.memberships.values("club"))


def find(tournament_id: str, player: Player | None) -> Tournament:
    """To anyone else, a club's tournament is no different from one that does not exist."""
    found = Tournament.objects.filter(open_to(player), id=tournament_id)
    if tournament := found.select_related("club").first():
        return tournament
    raise no_such_tournament()


def no_such_tournament() -> Refusal:
    message = _("There is no such tournament, or it is for a club that you are not in.")
    return Refusal("not_found", message)


def clubs_of(player: Player | None) -> list[Club]:
    memberships: QuerySet[Membership] = Membership.objects.filter(player=player)
    found = memberships.select_related("club").order_by("club__name", "club") if player else ()
    return [membership.club for membership in found if has_page(membership.club)]


def has_page(club: Club) -> bool:
    """It has none while clubs are switched off."""
    return bool(is_valid_path(club.get_absolute_url()))


def runs_its_club(tournament: Tournament, player: Player | None) -> bool:
    return tournament.club is not None and tournament.club.is_run_by(player)


def may_cancel(tournament: Tournament, player: Player | None) -> bool:
    """Only until someone else has played, so that no organiser can take a win away."""
    if player is None or tournament.status == "over":
        return False
    is_maker = tournament.maker_id == player.pk and not tournament.weekly
    is_organiser = is_maker or runs_its_club(tournament, player)
    return is_organiser and not tournament.entries.exclude(player=player).exists()

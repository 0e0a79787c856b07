"""Making a tournament, cancelling it, and repeating it each week."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import live
from games.core.players import lock_player
from games.core.refusal import Refusal
from games.core.side_writes import on_the_side
from games.models import Club, Game, Player, Tournament
from games.models.tournament import TOURNAMENT
from games.play import kinds
from games.play.apply import MAKE_PRACTICE
from games.play.store import settle_all
from games.tournaments import access, limits
from games.tournaments.forms import why_not_weekly
from games.tournaments.socket import CLUB_LISTS, topic

_WEEK = timedelta(days=7)
_CHOICES = ("title", "club_id", "deal_count", "difficulty", "ends_at", "weekly")


@transaction.atomic
def make(planned: Tournament, maker: Player, *, once: bool = False) -> Tournament:
    """With `once`, a form that is sent twice makes one tournament."""
    lock_player(maker)
    if planned.club_id and not Club.objects.select_for_update().filter(pk=planned.club_id).first():
        raise Refusal("not_found", _("The club is deleted."))
    same = {name: getattr(planned, name) for name in _CHOICES}
    if once and (made := Tournament.objects.unfinished().filter(maker=maker, **same).first()):
        return made
    limits.TOURNAMENTS_MADE.charge(maker.pk)
    planned.save(force_insert=True)
    _announce(planned)
    return planned


@transaction.atomic
def call_off(tournament: Tournament, organiser: Player) -> None:
    current = _locked(tournament)
    if not current.cancelled:
        check_may_cancel(current, organiser)
        cancel(current)


def check_may_cancel(tournament: Tournament, player: Player) -> None:
    if not access.may_cancel(tournament, player):
        message = _("Only its organiser can cancel a tournament, until someone else has played.")
        raise Refusal("forbidden", message)


@transaction.atomic
def cancel(tournament: Tournament) -> None:
    """Games in play go on as practice, so that nobody is given a loss."""
    if _locked(tournament).cancelled:
        raise Refusal("declined", _("This tournament was cancelled."))
    Tournament.objects.filter(id=tournament.id).update(cancelled=True, weekly=False)
    in_play = Game.objects.open().filter(tournament_attempt__entry__tournament=tournament)
    settle_all(in_play, MAKE_PRACTICE)
    _announce(tournament)


@transaction.atomic
def set_weekly(tournament: Tournament, owner: Player, *, weekly: bool) -> None:
    current = _locked(tournament)
    if not access.runs_its_club(current, owner):
        raise Refusal("forbidden", _("Only the club’s owner can do that."))
    if current.status == "over":
        raise Refusal("declined", _("This tournament is over."))
    if weekly and (reason := why_not_weekly(current, owner)):
        raise Refusal("declined", reason)
    zone = timezone.get_current_timezone_name()
    Tournament.objects.filter(id=current.id).update(weekly=weekly, zone=zone)
    _announce(current)


@on_the_side()
def repeat_ended(among: QuerySet[Tournament] | None = None) -> None:
    """Make the next of each weekly tournament that has ended."""
    if kinds.is_switched_off(kinds.named(TOURNAMENT)):
        return
    tournaments = Tournament.objects.all() if among is None else among
    for ended in tournaments.filter(weekly=True, ends_at__lte=timezone.now()):
        _repeat(ended)


@transaction.atomic
def _repeat(ended: Tournament) -> None:
    # Only the process that clears the flag makes the next tournament, so it is made once.
    if not Tournament.objects.filter(id=ended.id, weekly=True).update(weekly=False):
        return
    # In the organiser's zone, a week later is the same time of day across summer time.
    zone = ZoneInfo(ended.zone)
    starts_at, ends_at = ended.starts_at.astimezone(zone), ended.ends_at.astimezone(zone)
    while ends_at <= timezone.now():
        starts_at, ends_at = starts_at + _WEEK, ends_at + _WEEK
    kept = {name: getattr(ended, name) for name in (*_CHOICES, "zone")}
    _announce(Tournament.objects.create(**kept | {"starts_at": starts_at, "ends_at": ends_at}))


def _locked(tournament: Tournament) -> Tournament:
    """Lock the tournament and read it again. None of its games is dealt until the commit."""
    if (
        current := Tournament.objects.select_for_update(no_key=True)
        .filter(id=tournament.id)
        .first()
    ):
        return current
    raise access.no_such_tournament()


def _announce(tournament: Tournament) -> None:
    live.changed(topic(tournament.id), *([CLUB_LISTS] if tournament.club_id else []))

"""Starting a round, ending it, and opening the next. Each change is safe to repeat."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.players import lock_player
from games.core.refusal import Refusal
from games.models import Game, Player, Race, RaceSeat
from games.play.store import settle_all
from games.races import constants, engagements, lobby, seats, series
from games.races.changing import changing, check_host, seat_of
from games.races.computers import seating
from games.races.seats import Role, Seat
from games.races.snapshot import stage_of

_KEPT_SETTINGS = ("difficulty", "cells", "any_card", "public", "title", "minutes", "rounds")


def start(race_id: str, player: Player, difficulty: str | None = None) -> None:
    """`difficulty` is "" for any, and None to keep the race's own."""
    with changing(race_id, player) as (race, found):
        check_host(player, race, found)
        if race.starts_at:
            return
        fewest_people = 1 if seats.computers(found) else constants.FEWEST_RACERS
        if len(seats.racers(found)) < fewest_people:
            alone = _("A race needs at least two players. Invite someone, or add a computer.")
            nobody = _("Computers do not race without a person. Race as well, or invite someone.")
            raise Refusal("declined", nobody if seats.computers(found) else alone)
        # Someone who joins another lobby just as this one seats them for a new round is in both.
        running = seats.in_the_running(timezone.now())
        busy = {seat.player for seat in seats.read(running, player__in=[s.player for s in found])}
        ready = [seat.id for seat in seats.racers(seats.present(found)) if seat.player not in busy]
        if len(ready) < fewest_people:
            message = _("Too many players are away. A race needs two who have its page open.")
            raise Refusal("declined", message)
        race.seats.filter(role=Role.RACING).exclude(id__in=ready).update(role=Role.AWAY)
        if difficulty is not None:
            race.difficulty = difficulty
        count_down(race)


def count_down(race: Race) -> None:
    race.starts_at = timezone.now() + constants.COUNTDOWN
    race.closes_at = race.starts_at + race.time_limit
    race.save(update_fields=["difficulty", "starts_at", "closes_at"])


def end(race_id: str, player: Player) -> None:
    """Bring the time limit forward to now, which places those still playing by cards home."""
    with changing(race_id, player) as (race, found):
        check_host(player, race, found)
        stage = stage_of(race, found, timezone.now())
        if stage in ("waiting", "starting"):
            raise Refusal("declined", _("This round has not started yet."))
        if stage == "running":
            _close_now(race)


def _close_now(race: Race) -> None:
    games = Game.objects.filter(id__in=race.seats.values("game"), kind=constants.RACE)
    # The time is read once the games are locked, so that no stored move is later than the end.
    list(games.select_for_update().order_by("id").values("id"))
    race.closes_at = min(race.closes_at, timezone.now())
    race.save(update_fields=["closes_at"])
    games.update(closes_at=race.closes_at)
    settle_all(games.filter(final=False))


def rematch(race_id: str, player: Player) -> str:
    """Go on to the next round, and return its id. The host opens it for everyone."""
    while True:
        with transaction.atomic():
            lock_player(player)
            known = _following_id(race_id)
            engagements.lock_races([player], race_id, known)
            # If the next round opened or closed before it could be locked, look again.
            if _following_id(race_id) == known:
                return _go_on(race_id, player)


def _following_id(race_id: str) -> str | None:
    race = Race.objects.filter(id=race_id).first()
    following = race and series.following(race)
    return following.id if following else None


def _go_on(race_id: str, player: Player) -> str:
    with changing(race_id, player) as (race, found):
        own = seat_of(player, found)
        if own is None or own.role == Role.REMOVED:
            raise Refusal("forbidden", _("Only those who were in this race can call a rematch."))
        if stage_of(race, found, timezone.now()) != "over":
            raise Refusal("declined", _("This race is not over yet."))
        if race.is_last_round:
            raise Refusal("declined", _("This race has no more rounds."))
        following = series.following(race)
        if following is None:
            if not seats.may_open_next(race, found, own):
                raise Refusal("forbidden", _("Only the host can start the next round."))
            engagements.make_way(player, race.id)
            following = _open_next(race, found)
        if not (following.starts_at or following.seats.filter(player=player).exists()):
            lobby.join(following.id, player)
        return following.id


def _open_next(race: Race, found: list[Seat]) -> Race:
    # A lobby that has expired may not have been dropped yet.
    Race.objects.filter(series=race.series, round__gt=race.round, starts_at=None).delete()
    settings = {name: getattr(race, name) for name in _KEPT_SETTINGS}
    following = lobby.create(previous=race, series=race.series, round=race.round + 1, **settings)
    RaceSeat.objects.bulk_create(_carried_seats(race, found, following))
    # Cards that were never fetched are no longer on offer.
    race.seats.filter(role=Role.RACING, game=None).update(role=Role.AWAY)
    return following


def _carried_seats(race: Race, found: list[Seat], following: Race) -> list[RaceSeat]:
    """Everyone keeps their seat, wherever they are looking, unless they are in another race.

    An open-ended series could go on for ever, so it lets go of those who have missed a round.
    """
    gone = engagements.elsewhere([seat.player for seat in found], race)
    if race.rounds is None:
        here = {seat.player for seat in seats.present(found)}
        missed = (seat for seat in found if seat.role == Role.AWAY and not seat.is_founder)
        gone |= {seat.player for seat in missed} - here
    founders = {seat.player for seat in found if seat.is_founder}
    carried: dict[int, RaceSeat] = {}  # by player, since a login can leave one with two seats
    for seat in found:
        if seat.computer:
            carried[seat.player] = seating.new_seat(following, seat.computer)
        elif seat.role == Role.REMOVED or seat.player not in gone:
            carried[seat.player] = RaceSeat(
                race=following,
                player_id=seat.player,
                role=seat.role if seat.role in (Role.HOSTING, Role.REMOVED) else Role.RACING,
                is_founder=seat.player in founders,
                seen_at=seat.seen_at,
            )
    return list(carried.values())

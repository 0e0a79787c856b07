"""What a rated race did to a racer's rating, and where it was won or lost."""

from bisect import bisect_right
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine import DECK, unpack
from games.models import Event, Player, RatedRace
from games.play import clock
from games.races.rated import judging, ratings
from games.races.seats import Seat
from games.races.snapshot import Snapshot


class Moment(NamedTuple):
    """How a game stood from then until the next."""

    clock_ms: int
    home: int
    moves: int


class Story(NamedTuple):
    words: str
    move: int | None = None  # of the racer's own game, to look at in its review


class Report(NamedTuple):
    """`rating`, `change` and `won` are None if the race is not rated after all."""

    rating: int | None
    change: int | None
    won: bool | None
    provisional: bool
    story: str
    review: str | None


def report(snapshot: Snapshot, player: Player | None) -> Report | None:
    """None until the player's result in this race is known."""
    own = snapshot.seat_of(player.pk if player else None)
    if not (snapshot.race.rated and player and own and own.final):
        return None
    ratings.catch_up(player)
    row = RatedRace.objects.filter(game=own.game).first()
    if row is None or own.void:
        why = _("This result is void.") if own.void else _("You had no opponent.")
        return Report(None, None, None, False, why + " " + _("The race is not rated."), None)
    if row.rating is None:
        return None
    so_far = ratings.counted(player).filter(place__lte=row.place).count()
    story = _story(snapshot, own, won=bool(row.won))
    review = None if story.move is None else f"/games/{own.game}#{story.move}"
    is_provisional = so_far < ratings.PROVISIONAL_RACES
    return Report(round(row.rating), row.change, row.won, is_provisional, story.words, review)


def lead_for_good(winner: list[Moment], loser: list[Moment]) -> int | None:
    """The clock from which the winner always had more cards home. None if they ended no higher."""
    since = None
    for clock_ms in sorted({each.clock_ms for each in winner + loser}):
        home = _at(winner, clock_ms).home
        if home <= _at(loser, clock_ms).home:
            since = None
        elif since is None:
            since = clock_ms
        if home == len(DECK):
            break
    return since


def _story(snapshot: Snapshot, own: Seat, *, won: bool) -> Story:
    other = judging.opponent_of(own, snapshot.seats)
    if other is None:
        return Story("")
    if judging.has_left(own, other, snapshot.race):
        return Story(_("You left at %(time)s, so the race is lost.") % _time(own.clock_ms))
    mine, theirs = _moments(own), _moments(other)
    since = lead_for_good(mine, theirs) if won else lead_for_good(theirs, mine)
    if since is None:
        return Story("" if own.has_won else _("You ended level, so neither of you wins."))
    # A winner's move has been counted by then, unless it only sent the deal's aces home.
    move = max(_at(mine, since).moves + (not won), 1)
    facts = {"name": snapshot.names[other.player], "move": move, **_time(since)}
    if won:
        return Story(_("You took the lead for good at %(time)s, on move %(move)s.") % facts, move)
    words = _("%(name)s took the lead for good at %(time)s, while you were on move %(move)s.")
    return _costly_pause(own, other, mine) or Story(words % facts, move)


def _costly_pause(own: Seat, other: Seat, mine: list[Moment]) -> Story | None:
    """The story of a race that both won, if one pause cost more than the gap between them.

    The first look at the cards does not count as a pause.
    """
    if not (own.has_won and other.has_won):
        return None
    gap_ms = (own.clock_ms or 0) - (other.clock_ms or 0)
    pauses = ((then.clock_ms - now.clock_ms, now.moves + 1) for now, then in pairwise(mine[1:]))
    pause_ms, move = max(pauses, default=(0, 0))
    if not 1000 <= gap_ms < pause_ms:
        return None
    words = _("You lost by %(gap)s, and move %(move)s alone took %(time)s.")
    return Story(words % {"gap": clock.as_text(gap_ms), "move": move, **_time(pause_ms)}, move)


def _moments(seat: Seat) -> list[Moment]:
    if seat.computer:
        return [
            Moment(step.at_ms, unpack(step.board).cards_home, step.moves) for step in seat.steps
        ]
    moments, homes = [Moment(0, 0, 0)], {0: 0}  # cards home, by the place of the cursor
    log = Event.objects.filter(game=seat.game).order_by("version")
    for clock_ms, cursor, moves, board in log.values_list("clock_ms", "cursor", "moves", "board"):
        if board:
            homes[cursor] = unpack(board).cards_home
        moments.append(Moment(clock_ms, homes[cursor], moves))
    return moments


def _at(moments: list[Moment], clock_ms: int) -> Moment:
    return moments[bisect_right(moments, clock_ms, key=attrgetter("clock_ms")) - 1]


def _time(clock_ms: int | None) -> dict[str, str]:
    return {"time": clock.as_text(clock_ms or 0)}

"""What a race's page shows of finished rounds: podiums, tables and the list of rounds."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.core.names import PublicName
from games.core.results import Link, Row, Table
from games.models import Race
from games.play import clock
from games.races import series
from games.races.scoring import Total
from games.races.seats import Seat, Standing
from games.races.snapshot import Snapshot

_STEPS = 3


class Step(NamedTuple):
    place: int
    name: PublicName
    figure: str
    review: Link | None = None


class Line(NamedTuple):
    """A player on the big screen: their result in this round, and their points if any are kept."""

    place: int | None
    name: PublicName
    result: str
    gained: int | None = None
    points: int | None = None


class Played(NamedTuple):
    race: Race
    winners: list[PublicName]


def table(snapshot: Snapshot, viewer: int | None) -> Table:
    # Translators: a column of how many cards each racer has sent to the foundations.
    columns = [_("Time"), pgettext("cards", "Home"), _("Moves")]
    return Table(columns, [_row(snapshot, standing, viewer) for standing in snapshot.standings])


def score_table(snapshot: Snapshot, viewer: int | None) -> Table | None:
    """The standings, with the wins and their time that settle a tie."""
    if not (snapshot.keeps_score and snapshot.totals):
        return None
    rows = [
        Row(
            total.rank,
            snapshot.names[total.player],
            [total.points, total.wins, clock.as_text(total.winning_ms) if total.wins else None],
            is_you=total.player == viewer,
        )
        for total in snapshot.totals
    ]
    return Table([_("Points"), _("Wins"), _("Time")], rows)


def podium(snapshot: Snapshot) -> list[Step]:
    """The round's, or after the last of several, the night's."""
    names = snapshot.names
    if _ends_a_night(snapshot):
        best = snapshot.totals[:_STEPS]
        return [Step(each.rank, names[each.player], _points(each.points)) for each in best]
    placed = [(seat, place) for seat, place in snapshot.standings if place][:_STEPS]
    return [
        Step(place, names[seat.player], _time(seat) or _cards(seat.home), _review(seat))
        for seat, place in placed
    ]


def champions(snapshot: Snapshot) -> list[PublicName]:
    totals = snapshot.totals if _ends_a_night(snapshot) else []
    return [snapshot.names[total.player] for total in totals if total.rank == 1]


def lines(snapshot: Snapshot) -> list[Line]:
    """One list holds both the round and the standings, so that a screen has room for everyone."""
    if snapshot.keeps_score:
        return [_line(snapshot, total) for total in snapshot.totals]
    standings = snapshot.standings
    return [Line(place, snapshot.names[seat.player], _result(seat)) for seat, place in standings]


def played(snapshot: Snapshot) -> list[Played]:
    """The finished rounds, up to this one."""
    last = snapshot.race.round - (snapshot.status != "over")
    races = series.rounds_of(snapshot.race.series).filter(round__lte=last)
    return [Played(race, _winners(snapshot, race)) for race in races]


def _ends_a_night(snapshot: Snapshot) -> bool:
    return snapshot.has_champion and snapshot.keeps_score


def _winners(snapshot: Snapshot, race: Race) -> list[PublicName]:
    there = (total for total in snapshot.totals if race.id in total.rounds)
    return [snapshot.names[total.player] for total in there if total.rounds[race.id].place == 1]


def _line(snapshot: Snapshot, total: Total) -> Line:
    scored = total.rounds.get(snapshot.race.id)
    result, gained = (_result(scored.seat), scored.points) if scored else ("", None)
    return Line(total.rank, snapshot.names[total.player], result, gained, total.points)


def _row(snapshot: Snapshot, standing: Standing, viewer: int | None) -> Row:
    seat = standing.seat
    return Row(
        standing.place,
        snapshot.names[seat.player],
        [_time(seat), seat.home, seat.moves],
        is_you=seat.player == viewer,
        note=_("Not ranked") if seat.void else "",
        link=_review(seat),
    )


def _review(seat: Seat) -> Link:
    return Link(seat.review_address, _("Review"))


def _time(seat: Seat) -> str | None:
    return clock.as_text(seat.clock_ms or 0) if seat.has_won else None


def _result(seat: Seat) -> str:
    return _time(seat) or f"{seat.home}/52"


def _cards(count: int) -> str:
    return ngettext("%(count)s card", "%(count)s cards", count) % {"count": count}


def _points(count: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", count) % {"count": count}

"""A finished race's podium and table."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.core.results import Link, Row, Table
from games.play import clock
from games.races.seats import Standing
from games.races.snapshot import Snapshot

_STEPS = 3


class Step(NamedTuple):
    row: Row
    time: str | None
    home: int


def table(snapshot: Snapshot, viewer: int | None) -> Table:
    # Translators: a column of how many cards each racer has sent to the foundations.
    columns = [_("Time"), pgettext("cards", "Home"), _("Moves")]
    return Table(columns, [_row(snapshot, standing, viewer) for standing in snapshot.standings])


def podium(snapshot: Snapshot, viewer: int | None) -> list[Step]:
    placed = [standing for standing in snapshot.standings if standing.place][:_STEPS]
    return [Step(_row(snapshot, each, viewer), _time(each), each.seat.home) for each in placed]


def score_table(snapshot: Snapshot, viewer: int | None) -> Table | None:
    """The running score, for everyone who has raced in the series."""
    if not (snapshot.keeps_score and snapshot.totals):
        return None
    rows = [
        Row(total.rank, snapshot.names[total.player], [total.points], is_you=total.player == viewer)
        for total in snapshot.totals
    ]
    return Table([_("Points")], rows)


def _row(snapshot: Snapshot, standing: Standing, viewer: int | None) -> Row:
    seat = standing.seat
    return Row(
        standing.place,
        snapshot.names[seat.player],
        [_time(standing), seat.home, seat.moves],
        is_you=seat.player == viewer,
        note=_("Not ranked") if seat.void else "",
        link=Link(seat.review_address, _("Review")),
    )


def _time(standing: Standing) -> str | None:
    return clock.as_text(standing.seat.clock_ms or 0) if standing.seat.has_won else None

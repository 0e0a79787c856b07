"""The daily's rankings as tables of results."""

from collections.abc import Iterable

from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.names import public_names
from games.core.results import Link, Row, Table
from games.daily.leaderboard import Entry
from games.daily.schema import MOST_ROWS
from games.daily.standings import Standings
from games.models import Game, Player

ROWS_A_PAGE = 10


def page_of(request: HttpRequest, entries: int) -> tuple["Page[int]", int, int]:
    """The page that was asked for, and the places at which it starts and stops."""
    pages = Paginator(range(min(entries, MOST_ROWS)), ROWS_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    return page, (page.number - 1) * ROWS_A_PAGE, page.number * ROWS_A_PAGE


def day_table(entries: Iterable[Entry], attempt: Game | None, *, replays: bool) -> Table:
    """`attempt` is the viewer's. Unless it is listed, it is shown without a rank."""
    own = attempt.id if attempt else None
    unlisted = attempt.id if attempt and not attempt.listed else None
    rows = [
        Row(
            None if entry.game_id == unlisted else entry.rank,
            entry.name,
            (entry.score.moves, entry.score.undos, entry.score.time),
            is_you=entry.game_id == own,
            link=Link(f"/games/{entry.game_id}", _("Replay")) if replays else None,
        )
        for entry in entries
    ]
    return Table((_("Moves"), _("Undos"), _("Time")), rows)


def standings_table(standings: Standings, start: int, stop: int, viewer: Player | None) -> Table:
    """These places, and the viewer's wherever it is."""
    places = standings.places(start, stop)
    shown = {place.player for place in places}
    if viewer and viewer.pk not in shown and (own := standings.place_of(viewer.pk)):
        places = sorted([*places, own])
    names = public_names(place.player for place in places)
    rows = [
        Row(
            place.rank,
            names[place.player],
            (f"{place.days}/{standings.period.best_days}", place.points),
            is_you=viewer is not None and place.player == viewer.pk,
        )
        for place in places
        if place.player in names
    ]
    return Table((_("Days"), _("Points")), rows)

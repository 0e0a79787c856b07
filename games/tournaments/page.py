"""What a tournament's page shows. It holds no card, and no other player's game until the end."""

from collections import defaultdict
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from games.core.names import public_names
from games.core.results import Row, Table
from games.models import Player, Tournament, TournamentAttempt
from games.play import clock
from games.tournaments import access, attempts, lists, table, totals
from games.tournaments.forms import why_not_weekly
from games.tournaments.scores import Score, scores
from games.tournaments.table import Place

ROWS = 50


def describe(tournament: Tournament, viewer: Player | None, page: str | None) -> dict[str, Any]:
    totals.catch_up([tournament])
    status, club = tournament.status, tournament.club
    own, progress = table.place_of(tournament, viewer), attempts.progress_of(tournament, viewer)
    pages = Paginator(range(table.size(tournament)), ROWS).get_page(page)
    start = ROWS * (pages.number - 1)
    places = table.places(tournament, start, start + ROWS)
    if own and own not in places:
        places.insert(0 if places and own.rank < places[0].rank else len(places), own)
    changes_at = {"waiting": tournament.starts_at, "open": tournament.ends_at}.get(status)
    may_repeat = viewer and changes_at and not why_not_weekly(tournament, viewer)
    return {
        "tournament": tournament,
        "status": status,
        "club_address": club and access.has_page(club) and club.get_absolute_url(),
        "own": own,
        "progress": progress,
        "why_no_deal": not progress.next_number and attempts.why_no_deal(tournament, progress),
        "winners": lists.winners_of([tournament])[tournament.id] if status == "over" else [],
        "table": _table(tournament, places, own, links=status == "over"),
        "page": pages,
        "changes_in": changes_at and round((changes_at - timezone.now()).total_seconds() * 1000),
        "may_repeat": may_repeat,
        "may_cancel": access.may_cancel(tournament, viewer),
    }


def _table(tournament: Tournament, places: list[Place], own: Place | None, *, links: bool) -> Table:
    entries = [place.entry for place in places]
    names = public_names(entry.player_id for entry in entries)
    cells: dict[int, list[str | int]] = defaultdict(lambda: [""] * tournament.deal_count)
    playing = format_html('<span role="img" aria-label="{0}" title="{0}">…</span>', _("Playing"))
    for score in scores(TournamentAttempt.objects.filter(entry__in=entries)):
        cells[score.entry][score.number - 1] = _cell(score, links=links) if score.final else playing
    rows = [
        Row(
            rank=rank,
            name=names[entry.player_id],
            cells=[
                entry.points,
                *cells[entry.pk],
                clock.as_text(entry.clock_ms) if entry.won else None,
            ],
            is_you=own is not None and entry == own.entry,
        )
        for rank, entry in places
        if entry.player_id in names
    ]
    numbers = map(str, range(1, tournament.deal_count + 1))
    return Table([_("Points"), *numbers, _("Time")], rows)


def _cell(score: Score, *, links: bool) -> str | int:
    """A game's id holds only letters and digits, so it needs no escaping."""
    points = score.points
    return mark_safe(f'<a href="/games/{score.game}">{points}</a>') if links else points

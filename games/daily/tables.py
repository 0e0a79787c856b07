"""The daily's rankings as tables of results."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.core.results import Link, Row, Table
from games.daily.leaderboard import Entry
from games.models import Game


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

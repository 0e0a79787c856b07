"""A player's rungs: in statistics, an export and a profile, and through a login or a deletion."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.core import live
from games.core.records import Tile
from games.ladder import entries, meeting
from games.ladder.progress import progress_of
from games.ladder.rungs import BOTTOM, LADDER, Terms
from games.ladder.socket import TOPIC
from games.models import LadderEntry, Player


def figures(player: Player | None) -> dict[str, Any]:
    progress = progress_of(player)
    return {LADDER: {"rung": progress.rung, "best": progress.best}}


def stats_section(request: HttpRequest, player: Player) -> str:
    progress = progress_of(player)
    return render_to_string("ladder/stats.html", {"ladder": progress}) if progress.played else ""


def tiles(player: Player, shows_history: bool) -> Iterator[Tile]:
    if (best := progress_of(player).best) > BOTTOM:
        yield Tile(30, _("Best rung"), best, {"best_rung": best})


def exported(player: Player) -> dict[str, Any]:
    """The games themselves are among the export's others."""
    games = player.games.filter(kind=LADDER).order_by("created_at", "id").values_list("id", "terms")
    rungs = [{"game": game, "rung": Terms.parse(terms).rung} for game, terms in games]
    return {LADDER: figures(player)[LADDER] | {"games": rungs}} if rungs else {}


def hand_over(guest: Player, account: Player | None) -> str | None:
    news = meeting.meet(guest, account) if account else None
    entries.hand_over(guest, account)
    return news


def withdraw(player: Player) -> None:
    LadderEntry.objects.filter(player=player).delete()
    live.changed(TOPIC)

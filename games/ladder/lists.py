"""The highest rungs: on the whole site in one period, and among a club's members."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.core.names import public_names
from games.core.results import Row, Table, shared_ranks
from games.core.unranked import RANKED_ACCOUNT, unranked_players
from games.ladder import entries
from games.ladder.progress import EVER, NOW
from games.ladder.rungs import BOTTOM
from games.models import LadderEntry, Player

SHOWN = 25


def of_site(period: str, viewer: Player | None) -> Table:
    """The top of the list, and the viewer's own row. Whoever reached a rung first leads a tie."""
    entries.catch_up_highest()
    listed = LadderEntry.objects.filter(period=period)
    ranked = listed.filter(RANKED_ACCOUNT)
    shown = list(ranked.order_by("-rung", "reached_at", "player")[:SHOWN])
    ranks = shared_ranks(entry.rung for entry in shown)
    own = ranked.filter(player=viewer).first() if viewer else None
    if own and own not in shown:
        shown.append(own)
        ranks.append(_count_ranked(listed.filter(rung__gt=own.rung)) + 1)
    names = public_names(entry.player_id for entry in shown)
    rows = [
        Row(rank, names[entry.player_id], (entry.rung, _day(entry)), is_you=entry == own)
        for rank, entry in zip(ranks, shown, strict=True)
        if entry.player_id in names  # unless deleted just now
    ]
    return Table((_("Rung"), pgettext("the day of a ladder rung", "Reached")), rows)


def of_club(members: Sequence[int], viewer: Player | None) -> Table:
    """Those who have ever climbed, by their rung now and then their best."""
    entries.catch_up(members)
    rungs: defaultdict[int, dict[str, int]] = defaultdict(dict)
    # Naming the periods here would have SQLite read both lists whole.
    theirs = LadderEntry.objects.filter(player__in=members).exclude(player__in=unranked_players())
    found = theirs.order_by("reached_at", "player")
    for player, period, rung in found.values_list("player", "period", "rung"):
        rungs[player][period] = rung
    scores = {player: (own.get(NOW, BOTTOM), own[EVER]) for player, own in rungs.items()}
    order = sorted(scores, key=scores.__getitem__, reverse=True)
    ranks, names = shared_ranks(map(scores.get, order)), public_names(order)
    you = viewer and viewer.pk
    rows = [
        Row(rank, names[player], scores[player], is_you=player == you)
        for rank, player in zip(ranks, order, strict=True)
        if player in names
    ]
    return Table((_("Rung"), pgettext("ladder rung", "Best")), rows)


def _count_ranked(listed: QuerySet[LadderEntry]) -> int:
    """Joining every entry to its account would cost several times as much."""
    return listed.count() - listed.filter(player__in=unranked_players()).count()


def _day(entry: LadderEntry) -> str:
    day = timezone.localdate(entry.reached_at)
    return date_format(day, _("j M") if day.year == timezone.localdate().year else _("j M Y"))

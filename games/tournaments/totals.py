"""Keeping each entry's totals equal to what its games add up to.

An attempt is pending from its deal, and again after a judgement. A reader first recounts the
entries whose pending games have ended, so no move waits for it and no crash loses it.
"""

from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.core import bulk
from games.core.players import lock_players
from games.core.side_writes import on_the_side
from games.models import Game, Tournament, TournamentAttempt, TournamentEntry
from games.play.store import settle_all
from games.tournaments.scores import scores

_AT_ONCE = 100  # moves wait while SQLite is being written


@on_the_side()
def catch_up(tournaments: Collection[Tournament] | QuerySet[Any] | None = None) -> None:
    """Recount the entries whose games have ended, in these tournaments or in all."""
    pending = TournamentAttempt.objects.filter(pending=True)
    if tournaments is not None:
        pending = pending.filter(entry__tournament__in=tournaments)
    has_ended = Q(game__final=True) | Q(game__closes_at__lte=timezone.now())
    due = list(pending.filter(has_ended).values_list("entry", "game", "game__final"))
    # Housekeeping closes the rest within minutes, and they score nothing either way.
    if overdue := [game for _entry, game, final in due if not final][:_AT_ONCE]:
        settle_all(Game.objects.filter(id__in=overdue))
    entries = list({entry for entry, game, final in due if final or game in overdue})
    for start in range(0, len(entries), _AT_ONCE):
        recount(entries[start : start + _AT_ONCE])


@transaction.atomic
def recount(entry_ids: Collection[int]) -> None:
    stored = TournamentEntry.objects.filter(id__in=entry_ids)
    # The lock holds back another process that counts the same player, a login and a deletion.
    lock_players(stored.values_list("player", flat=True))
    attempts = TournamentAttempt.objects.filter(entry__in=entry_ids)
    # This comes before the games are read, so that one which ends in between stays pending.
    attempts.filter(pending=True, game__final=True).update(pending=False)
    entries = {key: TournamentEntry(id=key) for key in entry_ids}
    for score in scores(attempts):
        entry = entries[score.entry]
        entry.played += score.final
        if score.is_a_win:
            entry.won += 1
            entry.points += score.points
            entry.clock_ms += score.clock_ms
    bulk.update(list(entries.values()), ["points", "won", "played", "clock_ms"])

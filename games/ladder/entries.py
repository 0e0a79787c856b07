"""Keeping the lists' entries in step with games.

A result is listed when someone next looks, so no move waits for it and no crash loses it.
"""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from games.core import live
from games.core.side_writes import on_the_side
from games.ladder.progress import progress_of_each
from games.ladder.rungs import LADDER, Terms
from games.ladder.socket import TOPIC
from games.models import Game, LadderEntry, PendingRung, Player

_PLAYERS_AT_ONCE = 25
# How many pending games a page looks through. The rest are too low to show at the top of a list,
# and wait for their own player's next page or for housekeeping.
_HIGHEST = 1000


def expect(game: Game) -> None:
    """Have the lists take in this game's player once it is final."""
    copies = {"player_id": game.player_id, "board": game.deal.board}
    pending = PendingRung(game=game, rung=Terms.parse(game.terms).rung, **copies)
    PendingRung.objects.bulk_create([pending], ignore_conflicts=True)


def forget(game: Game) -> None:
    """It is leaving the ladder without a result."""
    PendingRung.objects.filter(game=game).delete()


@on_the_side()
def catch_up(player_ids: Collection[int]) -> None:
    if due := _due(PendingRung.objects.filter(player__in=player_ids)):
        relist(due)


@on_the_side()
def catch_up_highest() -> None:
    highest = PendingRung.objects.order_by("-rung").values("pk")[:_HIGHEST]
    if due := _due(PendingRung.objects.filter(pk__in=highest)):
        relist(due[:_PLAYERS_AT_ONCE])


def catch_up_all() -> None:
    """A few at a time, since moves wait while SQLite is being written."""
    due = _due(PendingRung.objects.all())
    for start in range(0, len(due), _PLAYERS_AT_ONCE):
        relist(due[start : start + _PLAYERS_AT_ONCE])


@transaction.atomic
def relist(player_ids: Collection[int]) -> None:
    players = Player.objects.select_for_update(no_key=True).filter(pk__in=player_ids).order_by("pk")
    accounts = [player for player, user in players.values_list("pk", "user") if user]
    # This comes before the games are read, so that one which ends in between stays pending.
    PendingRung.objects.filter(player__in=player_ids, game__final=True).delete()
    LadderEntry.objects.filter(player__in=player_ids).delete()
    LadderEntry.objects.bulk_create(
        LadderEntry(player_id=player, period=period, **mark._asdict())
        for player, progress in progress_of_each(accounts).items()
        for period, mark in progress.marks.items()
    )


def hand_over(guest: Player, account: Player | None) -> None:
    """A guest is in no list, so a login leaves their results pending once more."""
    games = guest.games.filter(kind=LADDER, final=True).select_related("deal")
    if highest := max(games, key=lambda game: Terms.parse(game.terms).rung, default=None):
        expect(highest)
        live.changed(TOPIC)
    if account:
        PendingRung.objects.filter(player=guest).update(player=account)


def _due(pending: QuerySet[PendingRung]) -> list[int]:
    """The players of those games that have ended, the highest first."""
    ended = pending.filter(game__final=True).values_list("rung", "player")
    return list(dict.fromkeys(player for _rung, player in sorted(ended, reverse=True)))

"""A player's challenges: against another player, in an export, at a login and at a deletion."""

from typing import Any

from django.utils.translation import gettext as _

from games.challenges import attempts, notices
from games.challenges.results import has_place, score_of
from games.core.records import HeadToHead
from games.models import Game, Player


def head_to_head(viewer: Player, other: Player) -> HeadToHead | None:
    """Two games meet once, even if each was sent as a challenge."""
    mine, theirs = _results(viewer, other), _results(other, viewer)
    pairs = {(mine[key], theirs[key]) for key in mine.keys() & theirs.keys()}
    return HeadToHead.tally(_("Challenges"), ((_score(one), _score(two)) for one, two in pairs))


def exported(player: Player) -> dict[str, Any]:
    entries = player.challenge_entries.select_related("challenge").order_by("pk")
    played = [
        {
            "id": entry.challenge_id,
            "created_at": entry.challenge.created_at,
            "role": "sent" if entry.is_sender else "answered",
            "game": entry.game_id,
        }
        for entry in entries
    ]
    received = notices.arrived(player).exclude(entry__challenge__entries__player=player)
    rows = played + [
        {"id": key, "created_at": created_at, "role": "received", "game": None}
        for key, created_at in received.values_list(
            "entry__challenge", "entry__challenge__created_at"
        )
    ]
    return {"challenges": rows} if rows else {}


def hand_over(guest: Player, account: Player | None) -> None:
    attempts.announce_all(guest)
    if account:
        attempts.hand_over(guest, account)


def withdraw(player: Player) -> None:
    attempts.announce_all(player)
    player.challenge_entries.all().delete()


def _results(player: Player, rival: Player) -> dict[str, Game]:
    shared = player.challenge_entries.filter(challenge__entries__player=rival)
    counted = shared.filter(game__final=True, game__void=False, game__practice=False)
    return {entry.challenge_id: entry.game for entry in counted.select_related("game__deal")}


def _score(game: Game) -> tuple[int, ...]:
    """Taking help dodges no loss."""
    return score_of(game) if has_place(game) else (1,)

"""A player's drills, for their export and their login. Erasing the player takes them too."""

from typing import Any

from games.engine import format_board, unpack
from games.models import Drill, Player


def exported(player: Player) -> dict[str, Any]:
    """A mistake is named by its game and its event's version, so no secret card is given away."""
    drills = (
        Drill.objects.filter(player=player).select_related("mistake").order_by("first_at", "id")
    )
    rows = [
        {
            "game": drill.mistake.game_id if drill.mistake else None,
            "version": drill.mistake.version if drill.mistake else None,
            "board": format_board(unpack(drill.board)) if drill.board else None,
            "showings": drill.showings,
            "right": drill.right,
            "first_at": drill.first_at,
            "last_at": drill.last_at,
            "due_at": drill.due_at,
        }
        for drill in drills
    ]
    return {"drills": rows} if rows else {}


def hand_over(guest: Player, account: Player | None) -> None:
    """Give the guest's drills to the account. Where both have one, the last answered stands."""
    if account is None:
        return
    accounts = {drill.board: drill for drill in Drill.objects.filter(player=account, mistake=None)}
    for drill in Drill.objects.filter(player=guest, mistake=None, board__in=accounts):
        min(drill, accounts[drill.board], key=lambda each: each.last_at).delete()
    Drill.objects.filter(player=guest).update(player=account)

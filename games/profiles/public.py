"""What anyone is told of an account, on its page or as JSON."""

from operator import attrgetter

from games.core import records
from games.core.names import account_named
from games.models import Player, Profile


def find(name: str) -> Player | None:
    """Others cannot tell an anonymous or banned player from a name that nobody has."""
    player = account_named(name)
    return player if player and not player.anonymous else None


def shows_history(player: Player) -> bool:
    return Profile.objects.filter(player=player, shows_history=True).exists()


def head_to_head(viewer: Player | None, player: Player) -> list[records.HeadToHead]:
    if viewer is None or viewer == player:
        return []
    return [found for each in records.shown() if (found := each.head_to_head(viewer, player))]


def wins(player: Player) -> list[records.Win]:
    found = (win for each in records.shown() for win in each.wins(player))
    return sorted(found, key=attrgetter("day"), reverse=True)


def tiles(player: Player, *, full: bool) -> list[records.Tile]:
    found = (tile for each in records.shown() for tile in each.tiles(player, full))
    return sorted(found, key=attrgetter("order"))

"""What a feature records about a player."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, Self

from games.core import features
from games.models import Game, Player


class Tile(NamedTuple):
    """One figure at the top of a player's public page. Lower orders come first."""

    order: int
    label: str
    value: str | int
    figures: Mapping[str, int]  # its value and its note, for programs
    note: str = ""


class Win(NamedTuple):
    """One that a player's public page lists, for programs."""

    kind: str  # of its games
    day: date
    figures: Mapping[str, int]
    title: str | None = None


class Highlight(NamedTuple):
    """Something that went well in a win. The last word of its kind chooses its icon."""

    kind: str
    text: str
    value: int | str | None = None


class HeadToHead(NamedTuple):
    """How the viewer has fared against another player, in the contests that both finished."""

    label: str
    won: int
    drawn: int
    lost: int

    @classmethod
    def tally(cls, label: str, meetings: Iterable[tuple[Any, Any]]) -> Self | None:
        """Each meeting is the viewer's score and the other's. The lower wins."""
        count = Counter((mine < theirs) - (mine > theirs) for mine, theirs in meetings)
        return cls(label, count[1], count[0], count[-1]) if count else None


@dataclass(frozen=True, kw_only=True)
class Records:
    """The defaults record nothing."""

    # Keeping them. Ask `kept()` for these.

    # Keys for the player's JSON export.
    exported: Callable[[Player], dict[str, Any]] = lambda player: {}
    # A guest's games are about to join an account's, or with None, become an account's.
    # It returns anything that the player should be told.
    before_merge: Callable[[Player, Player | None], str | None] = lambda guest, account: None
    # The player's account is being deleted, in this transaction. Their games go after.
    before_erase: Callable[[Player], None] = lambda player: None
    # Someone's name has changed, or whether tables show them.
    player_changed: Callable[[], None] = lambda: None

    # Showing them. Ask `shown()` for these.

    figures: Callable[[Player | None], dict[str, Any]] = lambda player: {}  # keys for /api/stats
    # For any win that is not void or practice.
    highlights: Callable[[Game], Iterable[Highlight]] = lambda game: ()
    # Anyone may see them. Unless the player shows their history, give only what public tables do.
    tiles: Callable[[Player, bool], Iterable[Tile]] = lambda player, shows_history: ()
    wins: Callable[[Player], Iterable[Win]] = lambda player: ()  # anyone may see these too
    # Count only results that the viewer could already see under the other's name.
    head_to_head: Callable[[Player, Player], HeadToHead | None] = lambda viewer, other: None


def kept() -> Sequence[Records]:
    return [feature.records for feature in features.every if feature.records]


def shown() -> Sequence[Records]:
    return [feature.records for feature in features.switched_on if feature.records]


def player_changed() -> None:
    for records in kept():
        records.player_changed()

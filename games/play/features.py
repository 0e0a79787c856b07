"""What a feature keeps about a player, and what it adds to pages that other features draw.

Every kind of game is a feature. One without games, such as clubs, subclasses `Feature` itself.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, Self, TypeVar

from django.http import HttpRequest

from games.models import Player

F = TypeVar("F", bound="type[Feature]")

_features: dict[type, "Feature"] = {}


class Section(NamedTuple):
    """Part of a page. Lower orders come first."""

    order: int
    html: str  # safe


class Tile(NamedTuple):
    """One figure at the top of a profile."""

    order: int
    label: str
    value: str | int
    note: str = ""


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


class Feature:
    """The defaults keep nothing and add nothing."""

    # A player's own data

    def figures(self, player: Player | None) -> dict[str, Any]:
        """Keys to add to /api/stats."""
        return {}

    def stats_section(self, player: Player) -> str:
        """Safe HTML to add to the page of statistics."""
        return ""

    def exported(self, player: Player) -> dict[str, Any]:
        """Keys to add to the player's JSON export."""
        return {}

    def before_merge(self, guest: Player, account: Player | None) -> str | None:
        """A guest's games are about to join an account's, or with None, become an account's.

        Returns anything that the player should be told.
        """
        return None

    def before_erase(self, player: Player) -> None:
        """The player's account is being deleted, in this transaction. Their games go after."""

    def player_changed(self) -> None:
        """Someone's name has changed, or whether tables show them."""

    # Playing with others

    def invites(self, request: HttpRequest) -> bool:
        """Whether this visitor may sign up, on a site where that needs an invitation."""
        return False

    def friends_sections(self, request: HttpRequest) -> Iterable[Section]:
        """What to add to the page that "Friends" leads to."""
        return ()

    def club_sections(self, request: HttpRequest, members: Sequence[int]) -> Iterable[Section]:
        """What a member sees on a club's page, given the ids of its players who are not banned."""
        return ()

    def club_topics(self) -> Iterable[str]:
        """The live topics whose nudges may change `club_sections`."""
        return ()

    # A profile, which anyone may see. Without `full`, show only what public tables do.

    def profile_tiles(self, player: Player, *, full: bool) -> Iterable[Tile]:
        return ()

    def profile_sections(self, player: Player, *, full: bool) -> Iterable[Section]:
        return ()

    def profile_button(self, player: Player) -> str:
        """Safe HTML to put beside another player's name."""
        return ""

    def head_to_head(self, viewer: Player, other: Player, *, full: bool) -> HeadToHead | None:
        """Count only results that the viewer could already see under the other's name."""
        return None


def register(feature: F) -> F:
    add(feature())
    return feature


def add(feature: Feature) -> None:
    _features[type(feature)] = feature


def every() -> Iterable[Feature]:
    return _features.values()


def player_changed() -> None:
    for feature in every():
        feature.player_changed()


def sections(ask: Callable[[Feature], Iterable[Section]]) -> list[str]:
    """The HTML of every feature's answer, in order."""
    found = [section for feature in every() for section in ask(feature)]
    return [section.html for section in sorted(found, key=attrgetter("order"))]

"""The table in which every contest shows its results. partials/results.html draws it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from games.core.names import PublicName

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Link(NamedTuple):
    """An icon at the end of a row."""

    url: str
    label: StrOrPromise
    icon: str = "play"


@dataclass(frozen=True)
class Row:
    rank: int | None
    name: PublicName
    cells: Sequence[object]  # one for each of the table's columns
    is_you: bool = False
    note: StrOrPromise = ""
    link: Link | None = None


class Table(NamedTuple):
    columns: Sequence[StrOrPromise]  # the headings after the rank's and the player's
    rows: Sequence[Row]

    @property
    def has_links(self) -> bool:
        return any(row.link for row in self.rows)


def shared_ranks(scores: Iterable[object], *, start: int = 0, first: int = 1) -> list[int]:
    """Ranks for scores that come best first. Equal ones share a rank: 1, 2, 2, 4.

    On a later page `start` rows come before these, and `first` is the first one's rank.
    """
    ranks: list[int] = []
    previous = None
    for place, score in enumerate(scores, start + 1):
        if not ranks:
            ranks.append(first)
        else:
            ranks.append(ranks[-1] if score == previous else place)
        previous = score
    return ranks

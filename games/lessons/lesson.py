"""What a lesson is made of."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.engine import DECK, MAX_CELLS, SUITS, Card, Position
from games.play.state import Json, describe_position

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


@dataclass(frozen=True)
class Trap:
    """The tempting mistake: `card` to `pile`, after the moves in `after`.

    The rules refuse it, or with `legal`, it leaves no way to finish the lesson.
    """

    card: str
    pile: str
    advice: "StrPromise"
    after: str = ""
    legal: bool = False


@dataclass(frozen=True)
class Lesson:
    """It is done when every card is home. Cards that the board does not name start there."""

    slug: str
    title: "StrPromise"
    task: "StrPromise"
    moral: "StrPromise"
    columns: dict[int, str]
    trap: Trap
    cells: str = ""
    within: int | None = None  # the most moves that it may take
    by_hand: int = 0  # how many cards the player sends home before autoplay starts
    offers_deck: bool = False

    @property
    def start(self) -> Position:
        columns = tuple(_cards(self.columns.get(number, "")) for number in range(1, 9))
        held = _cards(self.cells)
        home = set(DECK).difference(held, *columns)
        foundations = tuple(sum(card.suit == suit for card in home) for suit in range(len(SUITS)))
        return Position(columns, held + (None,) * (MAX_CELLS - len(held)), foundations)

    def as_json(self) -> Json:
        return {
            "slug": self.slug,
            "title": self.title,
            "moral": self.moral,
            "start": describe_position(self.start),
            "trap": vars(self.trap),
            "stages": [{"task": self.task, "within": self.within}],
            "by_hand": self.by_hand,
            "offers_deck": self.offers_deck,
        }


def _cards(codes: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, codes.split()))

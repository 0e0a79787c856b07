"""The options that are fixed when a game is dealt."""

from dataclasses import dataclass

from .errors import InvalidDeal, gettext_noop

MIN_CELLS = 4
MAX_CELLS = 8


@dataclass(frozen=True, slots=True)
class Rules:
    cells: int = MAX_CELLS
    any_card: bool = False

    def __post_init__(self) -> None:
        if not MIN_CELLS <= self.cells <= MAX_CELLS:
            raise InvalidDeal(
                gettext_noop("A game has 4 to 8 cells, not %(cells)s."), cells=self.cells
            )


STANDARD = Rules()

"""What a tournament's game stores about itself, so that a move needs no query."""

from datetime import datetime
from typing import NamedTuple, Self


class Terms(NamedTuple):
    tournament: str
    number: int
    deal_count: int
    ends_at: datetime

    def __str__(self) -> str:
        return f"{self.tournament} {self.number} {self.deal_count} {self.ends_at.isoformat()}"

    @classmethod
    def parse(cls, text: str | None) -> Self:
        tournament, number, deal_count, ends_at = str(text).split()
        return cls(tournament, int(number), int(deal_count), datetime.fromisoformat(ends_at))

"""Who has won a rated race. There are no draws."""

from datetime import timedelta

from games.models import Race
from games.races.seats import Seat


def opponent_of(own: Seat, its_seats: list[Seat]) -> Seat | None:
    """None if they have been banned or deleted, or their result is void."""
    return next((seat for seat in its_seats if seat.id != own.id and not seat.void), None)


def wins(own: Seat, other: Seat | None, race: Race) -> bool:
    """For a racer whose game is final, against one who has the cards and may still be playing."""
    if other is None:
        return own.has_won
    return own.result < other.result and not has_left(own, other, race)


def has_left(own: Seat, other: Seat, race: Race) -> bool:
    """Whether they resigned while the other was still playing."""
    clock_ms = own.clock_ms or 0
    if own.has_won or timedelta(milliseconds=clock_ms) >= race.time_limit:
        return False
    return not other.final or (other.clock_ms or 0) > clock_ms

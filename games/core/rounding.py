"""Rounding as it is done by hand. Python's own takes a half to the even side, so 62.5 to 62."""

from decimal import ROUND_HALF_UP, Decimal


def round_half_up(value: float, places: int = 0) -> float:
    return float(Decimal(str(value)).quantize(Decimal(10) ** -places, ROUND_HALF_UP))

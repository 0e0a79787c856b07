"""What a win is worth, wherever wins of different deals are added up."""


def points(par: int | None, moves: int) -> int:
    """100 × par ÷ moves, with a half rounded up."""
    return (200 * par + moves) // (2 * moves) if par and moves else 0

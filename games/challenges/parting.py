"""Where two games of one deal stood alike, and where they parted."""

from collections.abc import Hashable, Iterator, Sequence

from games.engine import Move, Position


def alike_after(start: Position, one: Sequence[Move], other: Sequence[Move]) -> list[bool]:
    """Whether the games stood alike after 1, 2, 3… counted moves, as far as both go.

    >>> from games.engine import deal, parse_line
    >>> alike_after(deal(1), parse_line("1e 2f 3g"), parse_line("1f 3e 2g"))
    [True, False, True]
    """
    pairs = zip(_positions(start, one), _positions(start, other), strict=False)
    return [mine == theirs for mine, theirs in pairs]


def _positions(position: Position, line: Sequence[Move]) -> Iterator[Hashable]:
    """Which cell or empty column took a card makes no difference, and nor does autoplay."""
    for move in line:
        position = position.play(move)
        if not move.goes_home:
            settled = position.autoplay()[0]
            yield settled.foundations, frozenset(settled.columns)

"""What makes a ranked win worth a look. docs/host/admin.md explains each threshold."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean, median
from typing import Any, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.core.rounding import round_half_up
from games.models import Deal, Game

FEWEST_MOVES = 10
QUICKEST_GAME_MS = 1000  # a move, counted from the first sight of the cards
QUICKEST_HAND_MS = 400  # a move, counted from the first move
EVEN_TOLERANCE = 0.1
EVEN_SHARE = 0.8
THOUGHT_MS = 4000  # a move, for par on a hard deal
HARD = (Deal.Difficulty.HARD, Deal.Difficulty.EXPERT)

# A kind, and the figures behind it. It is put into words when read, in the reader's language.
Sign = Mapping[str, Any]


class Tick(NamedTuple):
    """An event's move, if it is one, and the clock when it came."""

    move: str
    clock_ms: int


def signs_of(game: Game, log: Iterable[Tick]) -> list[Sign]:
    pauses = list(_pauses(log))
    if len(pauses) < FEWEST_MOVES:
        return []
    # The first pause is for reading the board, and says nothing about the hand that follows.
    found = (_pace(game, pauses), _evenness(pauses[1:]), _par(game))
    return [sign for sign in found if sign]


def in_words(sign: Sign) -> str:
    sentence = {
        "pace": _(
            "A pace no person keeps up: %(moves)s moves at %(seconds)s seconds each, "
            "from the first sight of the cards."
        ),
        "burst": _(
            "A pace no person keeps up: after the first move, %(moves)s more at "
            "%(seconds)s seconds each."
        ),
        "even": _(
            "Machine-even timing: %(alike)s of %(moves)s moves each took almost exactly "
            "%(seconds)s seconds."
        ),
        "par": _(
            "Par on a hard deal with no time to think: %(moves)s moves, found and played in "
            "%(seconds)s seconds."
        ),
    }[sign["kind"]]
    places = 2 if sign["ms"] < 10_000 else 0
    seconds = number_format(round_half_up(sign["ms"] / 1000, places), places)
    return sentence % {**sign, "seconds": seconds}


def _pauses(log: Iterable[Tick]) -> Iterator[int]:
    """The time before each move. Sending a card home needs no thought, so it is left out."""
    before = 0
    for move, clock_ms in log:
        if move and not move.endswith("h"):
            yield clock_ms - before
        before = clock_ms


def _pace(game: Game, pauses: list[int]) -> Sign | None:
    if (each := game.clock_ms / len(pauses)) < QUICKEST_GAME_MS:
        return {"kind": "pace", "moves": len(pauses), "ms": round(each)}
    if (each := fmean(pauses[1:])) < QUICKEST_HAND_MS:
        return {"kind": "burst", "moves": len(pauses) - 1, "ms": round(each)}
    return None


def _evenness(pauses: list[int]) -> Sign | None:
    usual = median(pauses)
    alike = sum(abs(pause - usual) <= usual * EVEN_TOLERANCE for pause in pauses)
    if alike / len(pauses) < EVEN_SHARE:
        return None
    return {"kind": "even", "alike": alike, "moves": len(pauses), "ms": round(usual)}


def _par(game: Game) -> Sign | None:
    deal = game.deal
    made_par = deal.difficulty in HARD and deal.par is not None and game.moves <= deal.par
    if made_par and game.clock_ms < game.moves * THOUGHT_MS:
        return {"kind": "par", "moves": game.moves, "ms": game.clock_ms}
    return None

"""One showing of a drill. Each looks different, so that the idea is learnt and not the picture."""

import time
from collections.abc import Hashable
from itertools import permutations
from random import Random

from games.analysis.review_reasons import reason_for
from games.coach.drills.sources import Source
from games.coach.habits import HABITS
from games.core import queues
from games.engine import COLUMNS, SUITS, Move
from games.engine.rearranging import Rearrangement
from games.play.state import Json, describe_position

_SECONDS_FOR_A_REASON = 2
_CHANGING_EVERY_SUIT = [
    order
    for order in permutations(range(len(SUITS)))
    if all(suit != place for place, suit in enumerate(order))
]


def disguise(key: str, showing: int) -> Rearrangement:
    """How to reorder the drill's suits and columns for this showing.

    A reload gets the same order, and no two showings in a row have the same suits.
    """
    suits = Random(key).sample(_CHANGING_EVERY_SUIT, len(_CHANGING_EVERY_SUIT))
    columns = Random(f"{key} {showing}").sample(range(len(COLUMNS)), len(COLUMNS))
    return Rearrangement(suits[showing % len(suits)], columns)


def describe(key: str, source: Source, showing: int, asker: Hashable) -> Json:
    (position, par, better), mistake = source
    order = disguise(key, showing)
    shown, moves = order.position(position), [str(order.move(move)) for move in better]
    search = queues.PROMPT.submit(
        ("drill", key, showing),
        asker,
        lambda: reason_for(shown, moves, time.monotonic() + _SECONDS_FOR_A_REASON),
    )
    drill = {
        "key": key,
        "showing": showing,
        "position": describe_position(shown),
        "any_card": shown.any_card,
        "win": {"moves": par, "shortest": True},
        "better": moves,
        "reason": queues.wait_for(search),
    }
    if mistake is None:
        return drill
    return drill | {
        "played": str(order.move(Move.parse(mistake.move))),
        "lost": mistake.cost is None,
        "cost": mistake.cost,
        "game": mistake.game_id,
        "advice": str(HABITS[mistake.habit].advice),
    }

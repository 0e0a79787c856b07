"""Which game this process studies next.

A game needs a study for as long as it has none, so the agenda is only an order and may be lost.
Games that have just ended or that a page waits for come first, with their players taking turns.
Hard games follow, and then a sweep of the whole site, newest first, at each start and once a day.
"""

import threading
import time
from collections import deque
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.core.cache import cache
from django.dispatch import receiver

from games.coach import studying
from games.coach.studied import unstudied
from games.coach.studying import Sitting
from games.core import steady
from games.core.side_writes import on_the_side
from games.models import Game
from games.play.store import game_ended

# Nearly every study ends within one turn. A longer one is put off, so that it holds up no others.
TURN_SECONDS = 0.5
_MOST_PLAYERS, _MOST_EACH = 5000, 200
_CLAIM_SECONDS = 30
_SWEEP_EVERY_SECONDS = 24 * 3600
_SWEPT_AT_ONCE = 200


class Agenda:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._asked: dict[int, list[str]] = {}  # by player, each with the most urgent first
        self._hard: deque[str] = deque(maxlen=1000)
        self._sitting: Sitting | None = None  # of a hard game
        self._swept: deque[str] = deque()
        self._swept_to: datetime | None = None
        self._next_sweep = 0.0

    def put_first(self, player_id: int, game_ids: Sequence[str]) -> None:
        with self._lock:
            if player_id in self._asked or len(self._asked) < _MOST_PLAYERS:
                games = dict.fromkeys([*game_ids[:_MOST_EACH], *self._asked.get(player_id, ())])
                self._asked[player_id] = list(games)[:_MOST_EACH]

    def work(self) -> bool:
        """Do one small piece, or return False if there is none."""
        if game_id := self._next_asked():
            self._study(game_id)
        elif self._sitting or self._hard:
            self._go_on_with_a_hard_game()
        elif self._swept:
            self._study(self._swept.popleft())
        elif time.monotonic() >= self._next_sweep:
            self._sweep_on()
        else:
            return False
        return True

    def _next_asked(self) -> str | None:
        with self._lock:
            if not self._asked:
                return None
            player_id = next(iter(self._asked))
            first, *rest = self._asked.pop(player_id)
            if rest:
                self._asked[player_id] = rest
            return first

    def _study(self, game_id: str) -> None:
        if game_id in self._hard or (self._sitting and self._sitting.game.id == game_id):
            return
        # The claim only spares other processes the same work. It stays on a game that is hard or
        # that fails, so that a page which keeps asking does not have it tried each time.
        claim = f"study:{game_id}"
        if not cache.add(claim, True, _CLAIM_SECONDS):
            return
        sitting = Sitting.of(game_id)
        if sitting and not sitting.finishes_within(TURN_SECONDS):
            # Only the id is kept, since the sitting's search tables may be large.
            self._hard.append(game_id)
        else:
            cache.delete(claim)

    def _go_on_with_a_hard_game(self) -> None:
        sitting, self._sitting = self._sitting or Sitting.of(self._hard.popleft()), None
        if sitting and not sitting.finishes_within(TURN_SECONDS):
            self._sitting = sitting

    def _sweep_on(self) -> None:
        """Look at the next few games only, so that no query is long on a large site."""
        older = Game.objects.order_by("-created_at")
        if self._swept_to:
            older = older.filter(created_at__lt=self._swept_to)
        dates = list(older.values_list("created_at", flat=True)[:_SWEPT_AT_ONCE])
        if dates:
            some = older.filter(created_at__gte=dates[-1])
            self._swept.extend(unstudied(some).values_list("id", flat=True))
            self._swept_to = dates[-1]
        else:
            self._swept_to, self._next_sweep = None, time.monotonic() + _SWEEP_EVERY_SECONDS


_agenda = Agenda()
work = _agenda.work


def hurry(player_id: int, game_ids: Sequence[str]) -> bool:
    """Have these games studied next, in this order.

    Outside a server that is done on the spot, and only then is the answer True.
    """
    if not game_ids:
        return False
    if steady.is_running(work):
        _agenda.put_first(player_id, game_ids)
        steady.wake()
        return False
    with on_the_side():
        for game_id in game_ids:
            studying.study(game_id)
    return True


@receiver(game_ended)
def _on_game_ended(game: Game, **_: Any) -> None:
    if steady.is_running(work) and game.started and not (game.assisted or game.practice):
        hurry(game.player_id, [game.id])

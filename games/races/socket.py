"""A race's sockets: one for its state, and one that tells /races to look again."""

import contextlib
from collections import defaultdict
from typing import Any

from django.db.models import Q
from django.dispatch import receiver
from django.http import HttpRequest

from games.core import limits, live
from games.core.json_input import optional, read_object
from games.core.players import current_player
from games.core.refusal import Refusal
from games.core.sockets.base import GONE
from games.core.sockets.changes import ChangeSocket
from games.core.sockets.feed import FeedSocket
from games.core.tokens import only_reads
from games.models import Game, Race
from games.play.store import game_ended
from games.races import watching
from games.races.constants import LIST_TOPIC, RACE, no_such_race, topic_of
from games.races.rated.pairing import SEARCH
from games.races.state import State

_MARGIN_SECONDS = 0.005  # so that a timer which fires early does not miss the start

# The players who have each topic open in this process, once for each socket.
_viewers: defaultdict[str, list[int]] = defaultdict(list)


class RaceSocket(FeedSocket[State | None]):
    follow: int | None = None

    def admit(self, request: HttpRequest) -> None:
        race_id = self.scope["url_route"]["kwargs"]["race_id"]
        if not Race.objects.filter(Q(id=race_id) | Q(absorbed=race_id)).exists():
            raise no_such_race()
        player = current_player(request)
        self.topic, self.player_id = topic_of(race_id), player.pk if player else None
        self.attendee = None if only_reads(request) else self.player_id
        self.meter = limits.Meter(limits.COMMANDS)

    @classmethod
    def read(cls, topic: str) -> State | None:
        race_id, viewers = topic.removeprefix(topic_of("")), set(_viewers.get(topic, ()))
        found = watching.read(race_id, viewers, often=True)
        return State(found) if found else None

    @classmethod
    def fresh_for(cls, state: State | None) -> float:
        usual = super().fresh_for(state)
        if state is None:
            return usual
        race, now = state.snapshot.race, state.snapshot.now
        moments = [race.starts_at, race.closes_at, race.created_at + SEARCH if race.rated else None]
        moments += [seat.next_step_at for seat in state.snapshot.seats]
        coming = [when for when in moments if when and when > now]
        return min([usual, *((when - now).total_seconds() + _MARGIN_SECONDS for when in coming)])

    @classmethod
    def parts_of(cls, state: State | None) -> set[str]:
        """Every move already nudges its game's topic, so a race costs a move nothing more."""
        if state is None:
            return set()
        race, seats = state.snapshot.race, state.snapshot.seats
        games = {seat.game for seat in seats if seat.game and seat.is_playing}
        # One who waited in the absorbed lobby still listens under that lobby's id.
        return games | {topic_of(race.id)} if race.absorbed else games

    def message(self, state: State | None) -> str | None:
        if state is None:
            self._spawn(self.close(GONE, "The race is gone."))
            return None
        return state.text(self.language, self.player_id, self.follow)

    async def receive(self, frame: str | bytes) -> None:
        """Takes {"follow": seat or null}, and ignores anything else."""
        with contextlib.suppress(Refusal):
            self.meter.charge()
            self.follow = optional(read_object(frame), "follow", int)
            self.nudged()

    def subscribe(self) -> None:
        if self.attendee:
            _viewers[self.topic].append(self.attendee)
        super().subscribe()

    def unsubscribe(self) -> None:
        super().unsubscribe()
        if self.attendee:
            _viewers[self.topic].remove(self.attendee)
            if not _viewers[self.topic]:
                del _viewers[self.topic]


class ListSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        self.topic = LIST_TOPIC


@receiver(game_ended)
def _tell_lists(game: Game, **_signal: Any) -> None:
    """Any racer may be the last, and asking would put a query on the path of moves."""
    if game.kind == RACE:
        live.changed(LIST_TOPIC)

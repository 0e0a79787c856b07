"""Playing a stored log again, to find where a game's record disagrees with it."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.engine import Move
from games.models import Event, Game
from games.models.game import ABANDONED_AFTER
from games.play import clock, kinds
from games.play.apply import MAKE_PRACTICE, Step, apply_command, fresh_game
from games.play.messages import Command

EVENT_FIELDS = ("auto", "cursor", "moves", "board")
GAME_FIELDS = (
    *("version", "board", "cursor", "redoable", "moves", "undos", "autoplay", "light"),
    *("assisted", "started", "status", "ending", "final", "ended_at"),
    *("kind", "closes_at", "practice"),
)
# Servers' clocks differ a little, and are corrected now and then.
DRIFT = timedelta(seconds=5)
_MILLISECOND = timedelta(milliseconds=1)
# What a row that the server did not write can raise on its way through the engine.
_UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def disagreements(game: Game, log: Sequence[Event]) -> list[str]:
    """What is wrong with the game's record, in words. `log` is its events, oldest first."""
    return list(_Replay(game).run(log))


class _Replay:
    def __init__(self, stored: Game) -> None:
        self.stored = stored
        self.steps: dict[int, Step] = {}

    def run(self, log: Sequence[Event]) -> Iterator[str]:
        """Stops at the first wrong event, since everything after it would be wrong too."""
        place = _("the deal")
        try:
            self._deal(log)
            for event in log:
                place = _("event %(event)s") % {"event": event}
                if wrong := list(self._play(event)):
                    yield from (f"{place}: {fault}" for fault in wrong)
                    return
            place = _("the game")
            yield from _differences(self.stored, self.game, GAME_FIELDS)
            yield from self._check_last_clock()
        except Refusal as refusal:
            yield f"{place}: {refusal.message}"
        except _UNREADABLE as error:
            yield _("%(place)s cannot be read: %(error)r") % {"place": place, "error": error}

    def _deal(self, log: Sequence[Event]) -> None:
        stored = self.stored
        changes = [event.detail for event in log if event.do == MAKE_PRACTICE.do]
        self.game = fresh_game(
            stored.deal,
            stored.created_at,
            autoplay=stored.autoplay_at_deal,
            id=stored.id,
            daily_id=stored.daily_id,
            terms=stored.terms,
            kind=changes[0]["was"] if changes and changes[0] else stored.kind,
            practice=stored.practice and not changes,
        )

    def _play(self, event: Event) -> Iterator[str]:
        game = self.game
        if event.version != game.version + 1:
            yield _("event %(version)s is missing before it") % {"version": game.version + 1}
            return
        if event.at < game.touched_at - DRIFT:
            yield _("it is dated before what it follows")
        least, most = game.clock_ms, self._highest_clock(event.at)
        if event.do == "expire":
            self._recall_last_heartbeat()
            if event.at < game.deadline:
                yield _("the game’s time had not run out")
        runs_on = kinds.of(game).clock_never_stops and not game.final
        entry = apply_command(game, _command(event), event.at, lambda _game, at: self.steps[at])
        if event.do in Event.STEPS:
            self.steps[entry.cursor] = Step(entry.board, entry.moves)
        yield from _differences(event, entry, EVENT_FIELDS)
        if runs_on:
            least, most = entry.clock_ms, entry.clock_ms + DRIFT // _MILLISECOND
        yield from _check_clock(event.clock_ms, least, most)
        game.clock_ms = event.clock_ms

    def _highest_clock(self, when: datetime) -> int:
        """Heartbeats are not logged, so an ordinary game's clock is known only within bounds."""
        return max(self.game.clock_ms, clock.age(self.game, when)) + DRIFT // _MILLISECOND

    def _recall_last_heartbeat(self) -> None:
        """An abandoned game ends 30 days after its last heartbeat, which only its ending dates."""
        if self.stored.ended_at:
            heartbeat = self.stored.ended_at - ABANDONED_AFTER
            self.game.touched_at = max(self.game.touched_at, heartbeat)

    def _check_last_clock(self) -> Iterator[str]:
        stored, least = self.stored, self.game.clock_ms
        most = least if self.game.final else self._highest_clock(stored.touched_at)
        return _check_clock(stored.clock_ms, least, most)


def _command(event: Event) -> Command:
    move = Move.parse(event.move) if event.move else None
    return Command(event.command_id, None, event.do, move, event.detail)


def _differences(stored: object, replayed: object, names: Sequence[str]) -> Iterator[str]:
    for name in names:
        has, expected = getattr(stored, name), getattr(replayed, name)
        if has != expected:
            values = {"name": name, "has": has, "expected": expected}
            yield _("%(name)s is “%(has)s”, but the log gives “%(expected)s”") % values


def _check_clock(clock_ms: int, least: int, most: int) -> Iterator[str]:
    if not least <= clock_ms <= most:
        values = {"has": clock_ms, "least": least, "most": most}
        yield _("clock_ms is %(has)s, but the log allows %(least)s to %(most)s") % values

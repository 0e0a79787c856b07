"""Settling requests against the database. Requests that arrive together share one commit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.core import live, metrics
from games.core.refusal import Refusal, no_such_game, unavailable
from games.models import Game
from games.play import clock, kinds, rows, state
from games.play.apply import EXPIRE, MAKE_PRACTICE, Entry, apply_command
from games.play.log import find_step, stored_hint
from games.play.messages import Command, Message, Presence

# Sent with `game` after the commit that made it final. Receivers run on the path of every
# player's moves, so they must be quick.
game_ended = Signal()

_marks_of = attrgetter(*rows.MARKS)


class Request(NamedTuple):
    """A message for a game, or None just to see it. `player_id` is None for the server itself."""

    game_id: str
    player_id: int | None
    message: Command | Presence | None = None
    # The game of an earlier outcome, which the caller gives up. Building a game costs more than
    # playing a move, so this one is played on if the stored game still equals it in every column.
    last_seen: Game | None = None


@dataclass(slots=True)
class Outcome:
    message: Message | None
    game: Game | None
    refusal: Refusal | None = None
    hint: state.Json | None = None
    news: bool = False  # whether the game's other pages should hear of it
    short: bool = False  # whether the short reply was asked for, and would leave nothing out
    frame: str | None = None  # the reply as text, if that has been written ahead

    def reply(self) -> state.Json:
        if self.game and not self.refusal and isinstance(self.message, Presence):
            return state.heartbeat(self.game)
        if self.refusal:
            metrics.REFUSALS.labels(self.refusal.code).inc()
        reply_to = getattr(self.message, "id", None)
        if self.game and self.short:
            return state.moved(self.game, reply_to)
        reply = state.envelope(self.game, reply_to=reply_to, refusal=self.refusal)
        if self.hint:
            # "helps" is for the log, which must tell whether the hint marked the game.
            reply["hint"] = {key: value for key, value in self.hint.items() if key != "helps"}
        return reply


# Hears of outcomes that are about to be committed, and that nobody may be told of until they are.
Preview = Callable[[list[Outcome]], None]


def settle(requests: Sequence[Request], preview: Preview | None = None) -> list[Outcome]:
    """Answer requests for different games, returning once every change is committed."""
    with metrics.COMMITS.time():
        try:
            batch, outcomes = _commit(requests, preview, check_all_ids=False)
        except IntegrityError:  # a stored command was sent again, with the game's new version
            batch, outcomes = _commit(requests, preview, check_all_ids=True)
    metrics.EVENTS.inc(len(batch.entries))
    for game in batch.ended:
        game_ended.send_robust(Game, game=game)
    return outcomes


def settle_one(request: Request) -> Outcome:
    return settle([request])[0]


def settle_all(games: QuerySet[Game], command: Command | None = None) -> None:
    """Give each game one of the server's own commands. With none, only end those overdue."""
    _settle_each(list(games.values_list("id", flat=True)), command)


def _commit(
    requests: Sequence[Request], preview: Preview | None, *, check_all_ids: bool
) -> tuple[_Batch, list[Outcome]]:
    with transaction.atomic(), connection.cursor() as cursor:
        batch = _Batch(cursor, requests, check_all_ids=check_all_ids)
        outcomes = [batch.answer(request) for request in requests]
        batch.save()
        _mark_repeats(cursor, [game for game in batch.decided if not game.practice])
        if preview:
            preview(outcomes)
    return batch, outcomes


def _settle_each(game_ids: Iterable[str], command: Command | None) -> None:
    ids = iter(game_ids)
    while some := list(islice(ids, 100)):
        settle([Request(game_id, None, command) for game_id in some])
        transaction.on_commit(partial(live.announce, *some))


def _mark_repeats(cursor: CursorWrapper, decided: list[Game]) -> None:
    """A deal counts once: with one game's result, the player's others of it become practice."""
    by_deal: dict[tuple[int, int], list[Game]] = {}
    for game in decided:
        by_deal.setdefault((game.player_id, game.deal_id), []).append(game)
    for (player, deal), (first, *tied) in by_deal.items():
        others = dict(rows.open_games_of_deal(cursor, player, deal))
        others |= {game.id: game.kind for game in tied}
        others.pop(first.id, None)
        repeats = [other for other, kind in others.items() if kinds.named(kind).repeat_is_practice]
        _settle_each(repeats, MAKE_PRACTICE)


class _Batch:
    """The requests of one transaction.

    A command that is sent twice names an old version and is refused, so only a refused command's
    id is looked up in the log. If the database still finds an id repeated, the batch is run again
    with `check_all_ids`, which looks up every one first.
    """

    def __init__(
        self, cursor: CursorWrapper, requests: Sequence[Request], *, check_all_ids: bool
    ) -> None:
        self.cursor, self.check_all_ids = cursor, check_all_ids
        self.rows = rows.lock_rows(cursor, [request.game_id for request in requests])
        self.now: datetime = timezone.now()
        self.entries: list[Entry] = []
        self.touched: list[Game] = []
        self.marked: dict[tuple[str, ...], list[Game]] = {}  # by the marks that changed
        self.decided: list[Game] = []  # have just got a result, final or not
        self.ended: list[Game] = []

    def answer(self, request: Request) -> Outcome:
        game_id, player_id, message, last_seen = request
        if (row := self.rows.get(game_id)) is None:
            return Outcome(message, None, no_such_game())
        game = last_seen if last_seen and rows.row_of(last_seen) == row else rows.game_of(row)
        if player_id not in (None, game.player_id):
            # Its guest has just logged in from another tab. The next try has the new session.
            return Outcome(message, None, unavailable())
        outcome = Outcome(message, game)
        expired = not game.final and self.now >= game.deadline
        if expired:
            self._apply(game, EXPIRE)
            outcome.news = True
        if isinstance(message, Command):
            self._command(outcome, game, message, expired=expired)
            outcome.short &= game is last_seen
        elif message and not game.final:
            leaves = game.on_screen and not message.visible
            outcome.news = leaves and not kinds.of(game).clock_never_stops
            clock.touch(game, self.now, on_screen=message.visible, reported=message.clock_ms)
            self.touched.append(game)
        return outcome

    def save(self) -> None:
        rows.insert_events(self.cursor, self.entries)
        rows.update_games(self.cursor, self.touched, rows.PROGRESS)
        for names, games in self.marked.items():
            rows.update_games(self.cursor, games, names)

    def _command(self, outcome: Outcome, game: Game, command: Command, *, expired: bool) -> None:
        if self.check_all_ids and self._is_stored(game, command):
            outcome.hint = stored_hint(game, command.id)
            return
        try:
            if expired and command != MAKE_PRACTICE:
                raise Refusal("finished", _("Time ran out for this game."))
            is_marked = self._apply(game, command)
        except Refusal as refusal:
            if self._is_stored(game, command):
                outcome.hint = stored_hint(game, command.id)
            else:
                outcome.refusal = refusal
        else:
            outcome.news = True
            outcome.hint = command.detail if command.do == "hint" else None
            outcome.short = command.short and command.do == "move" and not is_marked

    def _is_stored(self, game: Game, command: Command) -> bool:
        return command.id is not None and rows.is_stored(self.cursor, game.id, command.id)

    def _apply(self, game: Game, command: Command) -> bool:
        """Returns whether it changed any of the game's marks."""
        marks, was_final, was_playing = _marks_of(game), game.final, not game.ending
        self.entries.append(apply_command(game, command, self.now, find_step))
        self.touched.append(game)
        if is_marked := bool(_marks_of(game) != marks):
            changes = zip(rows.MARKS, marks, _marks_of(game), strict=True)
            names = tuple(name for name, before, after in changes if before != after)
            self.marked.setdefault(names, []).append(game)
        if was_playing and game.ending and game.started:
            self.decided.append(game)
        if game.final and not was_final:
            self.ended.append(game)
        return is_marked

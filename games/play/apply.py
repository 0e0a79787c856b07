"""The one function that applies a command. It works in memory: store.py does the saving."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.core.limits import MAX_EVENTS
from games.core.refusal import Refusal
from games.engine import IllegalMove, Move, Position, format_line
from games.models import Deal, Ending, Event, Game, Status
from games.models.game import ORDINARY
from games.play import clock, kinds
from games.play.messages import Command

EXPIRE = Command(None, None, "expire")
RESIGN = Command(None, None, "resign")
MAKE_PRACTICE = Command(None, None, "practice")
CARRY = Command(None, None, "carry")  # see games.play.kept_lines


class Step(NamedTuple):
    """Where a move and its autoplay led."""

    board: str
    moves: int


class Entry(NamedTuple):
    """The values of a new Event."""

    game_id: str
    version: int
    command_id: str | None
    do: str
    move: str
    auto: str
    detail: object
    at: datetime
    clock_ms: int
    cursor: int
    moves: int
    board: str


# Finds the step that last brought a game's cursor to a place.
FindStep = Callable[[Game, int], Step]


def fresh_game(deal: Deal, now: datetime, *, autoplay: bool = True, **identity: object) -> Game:
    """An unsaved game before its first command."""
    game = Game(deal=deal, board=deal.board, created_at=now, touched_at=now, **identity)
    game.autoplay = game.autoplay_at_deal = autoplay
    kind = kinds.of(game)
    game.started, game.closes_at = kind.counts_from_deal, kind.closing_time(game)
    _judge(game, now)
    return game


def apply_command(game: Game, command: Command, now: datetime, find_step: FindStep) -> Entry:
    """Change the game and return its log's new entry, or raise Refusal and change nothing."""
    if command.do == MAKE_PRACTICE.do:
        return _make_practice(game, now)
    if _is_late_resignation(game, command):
        # Without its `ago_ms`, it is dated after the moves that overtook it.
        command = command._replace(version=game.version, detail=None)
    check_turn(game, command)
    clock_ms = clock.reading(game, now, command.clock_ms)
    auto: tuple[Move, ...] = ()
    detail = command.detail or {}
    played_at = clock.played_at(game, now, detail.get("ago_ms", 0))
    match command.do:
        case "move" if command.move:
            auto = _play(game, command.move)
        case "finish":
            auto = _finish(game)
        case "undo" | "restart" if game.cursor == 0:
            raise Refusal("illegal", _("There is no move to undo."))
        case "undo":
            _go_to(game, game.cursor - 1, find_step)
        case "restart":
            _go_to(game, 0, find_step)
        case "redo" if game.redoable == 0:
            raise Refusal("illegal", _("There is no move to redo."))
        case "redo":
            _go_to(game, game.cursor + 1, find_step)
        case "rewind":
            _go_to(game, detail["cursor"], find_step)
            game.assisted = True
        case "hint":
            game.assisted |= detail.get("helps", True)
        case "light":
            game.light = detail["on"]
            game.assisted |= game.light
        case "autoplay":
            game.autoplay = detail["on"]
        case "carry":
            game.assisted, game.undos = detail["assisted"], detail["undos"]
        case "resign":
            _give_up(game, Ending.RESIGNED, played_at)
        case "expire":
            _give_up(game, kinds.of(game).overdue_ending, min(now, game.deadline))
        case _:
            raise ValueError(f"Unknown command: {command}")

    _judge(game, played_at)
    game.clock_ms, game.touched_at, game.on_screen = clock_ms, now, True
    return _log(game, command, now, auto)


def check_turn(game: Game, command: Command) -> None:
    """Refuse a command that comes too late, or that this kind of game does not allow."""
    if command.version not in (None, game.version):
        raise Refusal("stale", _("The game has moved on. This is how it stands now."))
    if game.final:
        raise Refusal("finished", _("This game is over."))
    if game.version >= MAX_EVENTS and command.do not in ("resign", "expire"):
        raise Refusal("too_long", _("This game is too long to go on. Resign it and deal again."))
    if reason := kinds.of(game).refused.get(command.do):
        raise Refusal("illegal", reason)


def _is_late_resignation(game: Game, command: Command) -> bool:
    """Playing on from another device does not take back the resignation of a contest."""
    if command.do != "resign" or command.version is None:
        return False
    return 0 <= command.version < game.version and kinds.of(game).is_contest and not game.practice


def _log(game: Game, command: Command, now: datetime, auto: tuple[Move, ...] = ()) -> Entry:
    game.version += 1
    return Entry(
        game_id=game.id,
        version=game.version,
        command_id=command.id,
        do=command.do,
        move=str(command.move or ""),
        auto=format_line(auto),
        detail=command.detail,
        at=now,
        clock_ms=game.clock_ms,
        cursor=game.cursor,
        moves=game.moves,
        board=game.board if command.do in Event.STEPS else "",
    )


def _make_practice(game: Game, now: datetime) -> Entry:
    """Make any game, even a final one, ordinary practice. The entry names the kind that it was."""
    kind = kinds.of(game)
    if kind.clock_never_stops and not game.final:
        clock.touch(game, now, on_screen=False)
    kind.withdraw(game)
    game.kind, game.closes_at, game.practice = ORDINARY, None, True
    if not (game.cursor or game.redoable or game.ending == Ending.CLOSED):
        game.started = False
        if game.final:
            game.ending = Ending.DROPPED
    return _log(game, MAKE_PRACTICE._replace(detail={"was": kind.name}), now)


def _play(game: Game, move: Move) -> tuple[Move, ...]:
    try:
        position = game.position.play(move)
    except IllegalMove as error:
        raise Refusal.of("illegal", error) from None
    position, auto = position.autoplay() if game.autoplay else (position, ())
    game.moves += not move.goes_home
    _step(game, position)
    return auto


def _finish(game: Game) -> tuple[Move, ...]:
    position, auto = game.position.autoplay()
    if not position.won:
        raise Refusal("illegal", _("Some cards must still move before all can go home."))
    _step(game, position)
    return auto


def _step(game: Game, position: Position) -> None:
    game.set_position(position)
    game.cursor += 1
    game.redoable = 0
    game.started = True


def _go_to(game: Game, cursor: int, find_step: FindStep) -> None:
    game.board, game.moves = find_step(game, cursor) if cursor else Step(game.deal.board, 0)
    taken_back = game.cursor - cursor
    game.undos += max(taken_back, 0)
    game.redoable += taken_back
    game.cursor = cursor


def _give_up(game: Game, ending: Ending, when: datetime) -> None:
    if not game.started:
        ending = Ending.DROPPED
    elif game.ending == Ending.STUCK:
        ending = Ending.STUCK
    game.status, game.ending, game.ended_at = Status.LOST, ending, game.ended_at or when
    game.final = True


def _judge(game: Game, now: datetime) -> None:
    """Store the result that the board shows. Undoing out of a loss takes it away again."""
    if game.final:
        return
    position = game.position
    if position.won:
        game.status, game.ending, game.ended_at, game.final = Status.WON, Ending.WON, now, True
    elif ending := kinds.of(game).early_ending(game):
        game.status, game.ending, game.ended_at, game.final = Status.LOST, ending, now, True
    elif position.lost:
        game.status, game.ending, game.ended_at = Status.LOST, Ending.STUCK, game.ended_at or now
    elif game.ending:
        game.status, game.ending, game.ended_at = Status.PLAYING, "", None
        game.void, game.void_reason = False, ""  # 1.0.0 could void a loss that was not final

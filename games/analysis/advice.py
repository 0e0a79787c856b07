"""The solver's help during a game: hints, the light, and the way back from a lost position."""

from bisect import bisect_left
from concurrent.futures import Future
from dataclasses import replace

from django.core.cache import caches
from django.utils.translation import gettext_lazy as _

from games import solver
from games.analysis import goals, reasons
from games.core import queues
from games.core.refusal import Refusal
from games.engine import Card, Position, pack, parse_line, unpack
from games.engine.legality import moving_cards
from games.models import Game
from games.play import spoilers
from games.play.apply import check_turn
from games.play.log import last_hint, standing_steps
from games.play.messages import Command
from games.play.state import Json

HINT_BUDGET = solver.Budget(seconds=3)
VERDICT_BUDGET = solver.Budget(seconds=1)


def consult(game: Game, command: Command) -> Future[Command]:
    """Start the search that a hint or rewind needs. It ends with the answer in the command."""
    try:
        check_turn(game, command)
    except Refusal:
        # The store will refuse it, or know it as one already applied. Its version must not
        # match even if the game reaches it meanwhile, since it has no answer.
        too_late: Future[Command] = Future()
        too_late.set_result(
            command if game.version == command.version else command._replace(version=-1)
        )
        return too_late
    key = (game.id, command.id, command.version, command.do)
    return queues.PROMPT.submit(key, game.player_id, lambda: _answered(game, command))


def verdict_on(game: Game) -> Future[solver.Verdict]:
    _check_helps_no_contest(game, "forbidden")
    key = ("verdict", game.id, game.version)
    return queues.PROMPT.submit(key, game.player_id, lambda: _verdict(game.position))


def _answered(game: Game, command: Command) -> Command:
    _check_helps_no_contest(game, "illegal")
    search = _hint if command.do == "hint" else _last_winnable
    return command._replace(detail=search(game))


def _check_helps_no_contest(game: Game, code: str) -> None:
    """This game may have been dealt before a contest on the same cards began."""
    if any(other != game for other in spoilers.contests_behind(game.player_id, game.deal.start)):
        raise Refusal(code, _("You are playing these cards for a place. Finish that game first."))


def _verdict(position: Position) -> solver.Verdict:
    return solver.solve(position, VERDICT_BUDGET).verdict


def _hint(game: Game) -> Json:
    earlier = (last_hint(game) or {}).get("reason")
    return hint_in(game.position, Card.parse(earlier["goal"]) if earlier else None)


def hint_in(position: Position, last_goal: Card | None) -> Json:
    """It aims for the goal of the last hint, as long as a win as short still begins with that."""
    win = _aimed(position, win_from(position), last_goal)
    if not win.line:
        no_move: Json = dict.fromkeys(["move", "card", "moves", "shortest", "reason"])
        if win.verdict == solver.Verdict.UNKNOWN:
            no_move["helps"] = False
        return {"verdict": win.verdict.value, **no_move}
    return {
        "verdict": win.verdict.value,
        "move": str(win.line[0]),
        "card": str(moving_cards(position, win.line[0])[0]),
        "moves": win.moves,
        "shortest": win.shortest,
        "reason": _reason(position, win.line),
    }


def _aimed(position: Position, win: solver.Solution, last_goal: Card | None) -> solver.Solution:
    if not win.line:
        return win
    for goal in last_goal, goals.goal_of(position, win.line):
        if goal is not None and (line := goals.straight_to(goal, position, win.line)):
            if line != win.line:
                win = replace(win, line=line)
                caches["hints"].set_many(_lines_along(position, win))
            break
    return win


def _reason(position: Position, line: goals.Line) -> reasons.Reason:
    """A move that serves a later card, but cannot wait, is still on the way to the goal."""
    goal, reason = str(goals.goal_of(position, line)), reasons.of(position, line)
    if reason and reason["goal"] == goal:
        return reason
    return {"effect": "prepares", "card": None, "goal": goal}


def win_from(position: Position) -> solver.Solution:
    """Each position on a line that was found keeps the rest of that line.

    That makes the next hint instant. It also keeps hints on one line when none was proved
    shortest, where fresh searches could lead in a circle.
    """
    if known := caches["hints"].get(_key(position)):
        line, proved = parse_line(known["line"]), known["shortest"]
        moves = sum(not move.goes_home for move in line)
        return solver.Solution(solver.Verdict.WINNABLE, line, moves, proved)
    win = solver.shortest(position, HINT_BUDGET)
    caches["hints"].set_many(_lines_along(position, win))
    return win


def _lines_along(position: Position, win: solver.Solution) -> dict[str, Json]:
    lines, written = {}, [str(move) for move in win.line]
    for place, move in enumerate(win.line):
        lines[_key(position)] = {"line": " ".join(written[place:]), "shortest": win.shortest}
        position = position.play(move)
    return lines


def _key(position: Position) -> str:
    return f"win:{position.any_card}:{pack(position)}"


def _last_winnable(game: Game) -> Json:
    boards = [game.deal.board, *(step.board for step in standing_steps(game))]

    def is_past_saving(board: str) -> bool:
        return _verdict(unpack(board, any_card=game.deal.any_card)) != solver.Verdict.WINNABLE

    # No move makes a lost position winnable again, so the winnable ones all come first.
    winnable = bisect_left(boards, True, key=is_past_saving)
    if winnable == 0:
        raise Refusal("illegal", _("No win was found even from the start of this deal."))
    return {"cursor": winnable - 1}

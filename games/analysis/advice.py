"""The solver's help during a game: hints, the light, and the way back from a lost position."""

from bisect import bisect_left
from concurrent.futures import Future

from django.core.cache import caches
from django.utils.translation import gettext_lazy as _

from games import solver
from games.core import queues
from games.core.refusal import Refusal
from games.engine import Position, pack, unpack
from games.engine.legality import moving_cards
from games.models import Game
from games.play.apply import check_turn
from games.play.log import standing_steps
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
    search = _hint if command.do == "hint" else _last_winnable
    key = (game.id, command.id, command.version, command.do)
    return queues.PROMPT.submit(key, game.player_id, lambda: command._replace(detail=search(game)))


def verdict_on(game: Game) -> Future[solver.Verdict]:
    key = ("verdict", game.id, game.version)
    return queues.PROMPT.submit(key, game.player_id, lambda: _verdict(game.position))


def _verdict(position: Position) -> solver.Verdict:
    return solver.solve(position, VERDICT_BUDGET).verdict


def _hint(game: Game) -> Json:
    """Each position on a line that was found keeps its hint.

    That makes the next hint instant. It also keeps hints on one line when none was proved
    shortest, where fresh searches could lead in a circle.
    """
    position = game.position
    known: Json | None = caches["hints"].get(_key(position))
    if known:
        return known
    solution = solver.shortest(position, HINT_BUDGET)
    if not solution.line:
        no_move: Json = dict.fromkeys(["move", "card", "moves", "shortest"])
        if solution.verdict == solver.Verdict.UNKNOWN:
            no_move["helps"] = False
        return {"verdict": solution.verdict.value, **no_move}
    hints = _hints_along(position, solution)
    caches["hints"].set_many(hints)
    return hints[_key(position)]


def _hints_along(position: Position, solution: solver.Solution) -> dict[str, Json]:
    hints, moves = {}, solution.moves or 0
    for move in solution.line:
        hints[_key(position)] = {
            "verdict": solution.verdict.value,
            "move": str(move),
            "card": str(moving_cards(position, move)[0]),
            "moves": moves,
            "shortest": solution.shortest,
        }
        position, moves = position.play(move), moves - (not move.goes_home)
    return hints


def _key(position: Position) -> str:
    return f"hint:{position.any_card}:{pack(position)}"


def _last_winnable(game: Game) -> Json:
    boards = [game.deal.board, *(step.board for step in standing_steps(game))]

    def is_past_saving(board: str) -> bool:
        return _verdict(unpack(board, any_card=game.deal.any_card)) != solver.Verdict.WINNABLE

    # No move makes a lost position winnable again, so the winnable ones all come first.
    winnable = bisect_left(boards, True, key=is_past_saving)
    if winnable == 0:
        raise Refusal("illegal", _("No win was found even from the start of this deal."))
    return {"cursor": winnable - 1}

"""Playing puzzles in tests. Right and wrong moves come from the solver, not from what is stored."""

from games import solver
from games.puzzles import stock
from tests.harness.boards import position_of


def par_after(position):
    """For every legal move. None where no win remains."""
    return {
        str(move): solver.shortest(position.play(move).autoplay()[0]).moves
        for move in position.legal_moves()
    }


def right_moves(game):
    line = solver.shortest(position_of(game)).line
    return " ".join(str(move) for move in line if not move.goes_home)


def wrong_move(game):
    left = game["puzzle"]["moves"] - game["moves"]
    return next(move for move, par in par_after(position_of(game)).items() if par != left - 1)


def solve(visitor, puzzle="next"):
    visitor.deal(puzzle=puzzle)
    while not visitor.game["final"]:
        visitor.play(right_moves(visitor.game).split()[0])
    assert visitor.game["status"] == "won"
    return visitor.game


def miss(visitor, puzzle="next"):
    return visitor.play(wrong_move(visitor.deal(puzzle=puzzle)))


def rating(visitor):
    return visitor.get("/api/stats").json()["puzzle_rating"]


def shipped_id(moves, skip=0):
    return [draft.id for draft in stock.shipped() if draft.moves == moves][skip]

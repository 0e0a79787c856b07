"""Playing the ladder through its routes."""

from django.utils import timezone

from games.engine import parse_line
from games.models import Game
from games.play import par


def winning_line(game_id):
    deal = Game.objects.get(id=game_id).deal
    par.solve_now(deal)
    return deal.solution


def win(visitor, times=1):
    for _ in range(times):
        game = visitor.deal(ladder=True, autoplay=False)
        for move in parse_line(winning_line(game["id"])):
            if visitor.do("finish" if visitor.game["can_finish"] else "move", move=str(move))[
                "final"
            ]:
                break
    return visitor.game


def fall(visitor):
    visitor.deal(ladder=True)
    return visitor.do("resign")


def standing(visitor):
    figures = visitor.get("/api/stats").json()["ladder"]
    return figures["rung"], figures["best"]


def listed(visitor, which="now"):
    rows = visitor.get(f"/ladder?list={which}").context["table"].rows
    return [(row.rank, str(row.name), row.cells[0]) for row in rows]


def decide(game_id, *, won):
    """Stores a result without the moves, for tests that need many."""
    status, ending = ("won", "won") if won else ("lost", "resigned")
    marks = {"status": status, "ending": ending, "final": True, "ended_at": timezone.now()}
    Game.objects.filter(id=game_id).update(**marks)


def climb(visitor, results):
    """Each "W" is a win and each "L" a loss. Returns the games' ids."""
    ids = []
    for result in results:
        ids.append(visitor.deal(ladder=True)["id"])
        decide(ids[-1], won=result == "W")
    return ids

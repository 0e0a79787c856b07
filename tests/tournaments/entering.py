"""Making and playing tournaments through their routes."""

from datetime import timedelta

from django.utils import timezone

from games.models import Game
from tests.ladder.climbing import winning_line

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def ask_for(visitor, *, starts=None, ends=DAY, **keys):
    """`starts` and `ends` are from now."""
    now = timezone.now()
    times = {
        "starts_at": starts and (now + starts).isoformat(),
        "ends_at": (now + ends).isoformat(),
    }
    usual = {"title": "Spring Cup", "deals": 3, "difficulty": "easy"}
    return visitor.post("/api/tournaments", usual | times | keys)


def make(visitor, **keys):
    response = ask_for(visitor, **keys)
    assert response.status_code == 200, response.content
    return response.json()["id"]


def win(visitor, tournament, line=winning_line):
    """The next deal, at par."""
    game = visitor.deal(tournament=tournament, autoplay=False)
    for move in line(game["id"]).split():
        if visitor.do("finish" if visitor.game["can_finish"] else "move", move=move)["final"]:
            break
    assert visitor.game["status"] == "won"
    return visitor.game


def give_up(visitor, tournament):
    visitor.deal(tournament=tournament)
    return visitor.do("resign")


def score(visitor, tournament, *, times_par=1, seconds=60):
    """Stores a win of the next deal without its moves. Returns the game's id."""
    game = visitor.deal(tournament=tournament)
    result = {"status": "won", "ending": "won", "final": True, "ended_at": timezone.now()}
    effort = {"moves": game["par"] * times_par, "clock_ms": 1000 * seconds}
    Game.objects.filter(id=game["id"]).update(**result, **effort)
    return game["id"]


def table(visitor, tournament, keys="rank name points"):
    results = visitor.get(f"/api/tournaments/{tournament}").json()["results"]
    return [tuple(row[key] for key in keys.split()) for row in results]


def cards(game):
    return game["columns"], game["cells"]

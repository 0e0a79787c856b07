"""Ways to send and answer a challenge on deal 1."""

from games.models import Game
from tests.harness.reference import WINS

LINE = WINS[0]["moves"].split()
MOVES = sum(not move.endswith("h") for move in LINE)


def send(visitor, **keys):
    response = visitor.post("/api/challenges", {"game": visitor.game["id"], **keys})
    assert response.status_code == 200, response.content
    return response.json()["id"]


def start(visitor, challenge):
    return visitor.deal(challenge=challenge, autoplay=False)


def win(visitor):
    return visitor.play(" ".join(LINE))


def give_up(visitor, after=1):
    """Resign after so many moves of the winning line. Its 17th is the first to send a card home."""
    visitor.play(" ".join(LINE[:after]))
    return visitor.do("resign")


def answer(visitor, challenge, moves=MOVES, **marks):
    """Store a win without playing it."""
    games = Game.objects.filter(id=start(visitor, challenge)["id"])
    sent = Game.objects.get(challenge_entries__challenge=challenge, status="won", kind="ordinary")
    won = {"board": sent.board, "status": "won", "final": True, "ended_at": sent.ended_at}
    games.update(moves=moves, **won, **marks)


def results(visitor, challenge, *keys):
    rows = visitor.get(f"/api/challenges/{challenge}").json()["results"]
    return [tuple(row[key] for key in keys) if keys[1:] else row[keys[0]] for row in rows]


def text_of(visitor, path):
    response = visitor.get(path)
    assert response.status_code == 200
    return response.content.decode()

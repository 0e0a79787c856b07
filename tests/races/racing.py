"""Players in a race, on Django's test client or against a real server."""

from games import solver
from games.engine import format_line
from tests.harness.boards import position_of


def act(visitor, race, action, **keys):
    return visitor.post(f"/api/races/{race['id']}/{action}", keys)


def do(visitor, race, action, **keys):
    response = act(visitor, race, action, **keys)
    assert response.status_code == 200, response.content
    return response.json()


def see(visitor, race, query=""):
    return visitor.get(f"/api/races/{race['id']}{query}").json()


def open_race(host, *others, **keys):
    response = host.post("/api/races", {"difficulty": "easy", **keys})
    assert response.status_code == 200, response.content
    for other in others:
        do(other, response.json(), "join")
    return see(host, response.json())


def race_now(visitor):
    response = visitor.post("/api/races/now", {})
    assert response.status_code == 200, response.content
    return response.json()


def sit_down(visitor, race):
    """Fetch the visitor's game, once the race is running."""
    visitor.game = {"id": see(visitor, race)["game"]}
    return visitor.state()


def column(race, key):
    return [player.get(key) for player in race["players"]]


def places(race):
    return [(player["name"], player["place"]) for player in race["players"]]


def points(race):
    return [(row["name"], row["points"]) for row in race["standings"]]


def winning_moves(game):
    """The moves that win from a state. With its autoplay on, the rest play themselves."""
    position, moves = position_of(game), []
    while not position.won:
        move = solver.shortest(position).line[0]
        position = position.play(move)
        position = position.autoplay()[0] if game["autoplay"] else position
        moves.append(move)
    return format_line(moves).split()


def win(visitor):
    game = visitor.play(" ".join(winning_moves(visitor.game)))
    assert game["status"] == "won"
    return game


def send_a_card_home(visitor):
    """Play until some are home, and return how many."""
    states = map(visitor.play, winning_moves(visitor.game))
    return next(filter(None, (sum(game["foundations"].values()) for game in states)))

"""Players who use the JSON routes: through Django's test client, or against a real server."""

import json
import secrets

import httpx
from django.test import Client
from websockets.sync.client import connect

PASSWORD = "a long enough password"


def command(game, do, **keys):
    return {"id": secrets.token_hex(6), "version": game["version"], "do": do, **keys}


class Visitor:
    """One browser. `game` is the last state that it saw."""

    game = None

    def __init__(self, user=None):
        self.client = Client()
        if user:
            self.client.force_login(user)

    def get(self, path, **options):
        return self.client.get(path, **options)

    def post(self, path, data):
        return self.client.post(path, json.dumps(data), content_type="application/json")

    def deal(self, **keys):
        response = self.post("/api/games", keys)
        assert response.status_code == 200, response.content
        self.game = response.json()["game"]
        return self.game

    def state(self):
        self.game = self.get(f"/api/games/{self.game['id']}").json()["game"]
        return self.game

    def send(self, message):
        reply = self.post(f"/api/games/{self.game['id']}/commands", message).json()
        self.game = reply.get("game") or self.game
        return reply

    def attempt(self, do, **keys):
        """Send a command and return the whole reply, refused or not."""
        return self.send(command(self.game, do, **keys))

    def do(self, do, **keys):
        reply = self.attempt(do, **keys)
        assert reply["error"] is None, reply["error"]
        return self.game

    def play(self, moves):
        """Play moves that must be accepted. The first and the last go through the route."""
        moves = moves.split()
        for place, move in enumerate(moves, 1):
            if place in (1, len(moves)):
                self.do("move", move=move)
            else:
                self._pass_through(move)
        return self.game

    def _pass_through(self, move):
        """Store a move as the route does, at a fraction of a whole request's cost."""
        # Imported late, as scripts use RemoteVisitor without setting Django up.
        from games.play.messages import read_message
        from games.play.store import Request, settle_one

        message = read_message(json.dumps(command(self.game, "move", move=move)))
        outcome = settle_one(Request(self.game["id"], None, message))
        assert outcome.refusal is None, outcome.refusal
        self.game = self.game | {"version": outcome.game.version}

    def play_reference(self, game):
        """Deal and play one of tests.harness.reference's games."""
        self.deal(deal=game["deal"], any_card=game["any_card"], autoplay=False)
        return self.play(game["moves"])


class RemoteVisitor(Visitor):
    def __init__(self, site):
        self.url = site.url
        self.client = httpx.Client(base_url=site.url, timeout=120, trust_env=False, verify=False)
        self.client.get("/")

    def post(self, path, data):
        token = self.client.cookies["csrftoken"]
        return self.client.post(path, content=json.dumps(data), headers={"X-CSRFToken": token})

    def _pass_through(self, move):
        self.do("move", move=move)

    def submit(self, path, **fields):
        """Post a form."""
        token = self.client.cookies["csrftoken"]
        return self.client.post(path, data={"csrfmiddlewaretoken": token, **fields})

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.client.cookies.items())

    def connect(self, path=None, *, url=None, **options):
        """Open a socket, by default to the current game. Use it in a `with`."""
        url = url or self.url
        return connect(
            url.replace("http", "ws", 1) + (path or f"/ws/games/{self.game['id']}"),
            **{"origin": url, "open_timeout": 60, "proxy": None, **options},
            additional_headers={"Cookie": self.cookie},
        )


def log_in(visitor, name="owner"):
    response = visitor.client.post("/accounts/login/", {"login": name, "password": PASSWORD})
    assert response.status_code == 302


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def signed_up(site):
    visitor, name = RemoteVisitor(site), f"u{secrets.token_hex(6)}"
    visitor.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    return visitor


def receive(socket):
    return json.loads(socket.recv(120))


def ask(socket, message):
    """Send a command and return its reply, passing over states pushed meanwhile."""
    socket.send(json.dumps(message))
    while (reply := receive(socket)).get("reply_to") != message["id"]:
        pass
    return reply

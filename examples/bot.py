"""Wins a deal, and then races a computer.

EIGHTOFF_TOKEN=eot_… .venv/bin/python examples/bot.py http://127.0.0.1:8000
"""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from games.engine import SUITS, Card, Position
from games.solver import shortest

SITE = sys.argv[1].rstrip("/") if sys.argv[1:] else "http://127.0.0.1:8000"
TOKEN = os.environ.get("EIGHTOFF_TOKEN") or sys.exit("Put your token in EIGHTOFF_TOKEN.")


def call(path: str, body: dict[str, Any] | None = None) -> Any:
    """A GET, or with a body, a POST."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{SITE}/api/{path}", data, {"Authorization": f"Bearer {TOKEN}"})
    try:
        with urlopen(request, timeout=60) as response:
            answer = json.load(response)
    except HTTPError as refusal:
        answer = json.load(refusal)
    except OSError as error:
        sys.exit(f"No answer from {SITE}: {error}")
    return sys.exit(answer["error"]["message"]) if answer.get("error") else answer


def play(game: dict[str, Any]) -> None:
    """The site gives no help in a race, so this searches on its own machine."""
    columns = tuple(tuple(map(Card.parse, cards)) for cards in game["columns"])
    cells = tuple(Card.parse(card) if card else None for card in game["cells"])
    position = Position(columns, cells, tuple(game["foundations"][suit] for suit in SUITS))
    # The solver's line spells out every move home, so autoplay goes off first.
    commands: list[dict[str, Any]] = [{"do": "autoplay", "on": False}]
    commands += [{"do": "move", "move": str(move)} for move in shortest(position).line]
    for command in commands:
        keys = {"id": uuid4().hex, "version": game["version"]}
        game = call(f"games/{game['id']}/commands", keys | command)["game"]
    print(f"{game['status'].title()} in {game['moves']} moves: {SITE}/games/{game['id']}")


print("Playing as", call("me")["name"])
play(call("games", {"difficulty": "easy"})["game"])

race = "races/" + call("races", {"difficulty": "easy", "computers": [3]})["id"]
call(f"{race}/start", {})
while not (game_id := call(race)["game"]):  # the countdown
    time.sleep(0.5)
play(call(f"games/{game_id}")["game"])
for player in call(race)["players"]:
    print(f"{player['place']}. {player['name']}")

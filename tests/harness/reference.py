"""The deals, games and positions in tests/reference."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "reference"


def _read(name):
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]


DEALS = _read("deals.jsonl")
GAMES = _read("games.jsonl")
POSITIONS = _read("positions.jsonl")
WINS = [game for game in GAMES if game["ends"] == "won" and not game["any_card"]]
LOSSES = [game for game in GAMES if game["ends"] == "lost"]

"""The browser plays ahead of the server, so its rules must be the engine's, word for word."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from django.utils import timezone

from games.core.refusal import Refusal
from games.engine import IllegalMove, Move, Position, Rules, deal, pack
from games.engine.legality import exposed_run
from games.engine.moves import CELLS, COLUMNS
from games.models import Deal, Event
from games.play.apply import Step, apply_command, fresh_game
from games.play.messages import Command
from games.play.state import describe, describe_position, moved
from tests.harness.services import require

RULES = [Rules(cells, any_card) for cells in range(4, 9) for any_card in (False, True)]
UNFORESEEN = ("clock_ms", "clock_running", "dead_end")


def in_browser(function, cases):
    require("node")
    script = Path(__file__).with_name("parity.js")
    done = subprocess.run(
        ["node", script, function], input=json.dumps(cases), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def starts(rules, dice):
    """Fresh deals, and deals with more and more cards home, which empties columns."""
    for most_home in (0, 0, 4, 6, 8, 9, 10, 11):
        start = deal(dice.randint(1, 10**6), rules)
        home = tuple(dice.randint(max(most_home - 3, 0), most_home) for _ in range(4))
        out = {card for pile in (*start.columns, start.cells) for card in pile if card is not None}
        out = {card for card in out if card.rank > home[card.suit]}
        columns = tuple(tuple(card for card in pile if card in out) for pile in start.columns)
        cells = tuple(card if card in out else None for card in start.cells)
        yield Position(columns, cells, home, rules.any_card)


def pick_move(position, dice):
    """Mostly builds, so that runs grow long."""
    moves = list(position.legal_moves())
    builds = [m for m in moves if m.target in COLUMNS and position.columns[int(m.target) - 1]]
    return dice.choice(builds * 10 + moves) if moves else None


@pytest.fixture(scope="module")
def positions():
    dice, found = random.Random(1), []
    for rules in RULES:
        for position in starts(rules, dice):
            for turn in range(24):
                found += [position] * (turn % 6 == 5)
                position = position.play(move) if (move := pick_move(position, dice)) else position
    return found


def test_a_move_and_autoplay_lead_to_the_same_position(positions):
    moves = [(position, move) for position in positions for move in position.legal_moves()]
    assert any(move.length > 2 for _, move in moves)
    cases = [{"position": describe_position(p), "move": str(move)} for p, move in moves]
    assert in_browser("applyMove", cases) == [describe_position(p.play(m)) for p, m in moves]
    cases = [{"position": describe_position(position)} for position in positions]
    expected = [describe_position(position.autoplay()[0]) for position in positions]
    assert in_browser("autoplayed", cases) == expected


def refusals(position):
    """Each card that can be picked up, each pile that refuses it, and the engine's reason."""
    runs = dict(zip(COLUMNS, map(exposed_run, position.columns), strict=True))
    runs |= {c: (card,) for c, card in zip(CELLS, position.cells, strict=False) if card is not None}
    for source, run in runs.items():
        for place, card in enumerate(run):
            for pile in (*COLUMNS, *CELLS[: len(position.cells) : 3], "h"):
                # Notation cannot name one card of a run for a column that wants another.
                if pile in COLUMNS and any(c != card and wants(position, pile, c) for c in run):
                    continue
                try:
                    position.play(Move(source, pile, len(run) - place))
                except IllegalMove as error:
                    yield str(card), pile, error


def wants(position, pile, card):
    column = position.columns[COLUMNS.index(pile)]
    return column and card.builds_on(column[-1])


def test_a_refusal_has_the_same_words(positions):
    found = [(position, *refusal) for position in positions for refusal in refusals(position)]
    assert len({error.template for *_, error in found}) == 11
    found = found[::5] + [each for each in found if "Moving" in each[-1].template]
    cases = [
        {"position": describe_position(p), "anyCard": p.any_card, "card": card, "pile": pile}
        for p, card, pile, _ in found
    ]
    assert in_browser("whyNot", cases) == [str(error) for *_, error in found]


def play(start, dice):
    """Random commands, refused ones among them, and what the server made of each."""
    now, steps, words = timezone.now(), {}, {}
    game = fresh_game(Deal(board=pack(start), cells=len(start.cells), any_card=start.any_card), now)

    def snapshot():
        line = [words[cursor] for cursor in range(1, game.cursor + game.redoable + 1)]
        line = {"start": describe_position(start), "steps": line, "cursor": game.cursor}
        return {"game": describe(game), "line": line}

    first, actions, answers = snapshot(), [], []
    odds = {
        "move": 60,
        "undo": 10,
        "redo": 8,
        "restart": 2,
        "finish": 8,
        "autoplay": 8,
        "resign": 1,
    }
    for do in dice.choices(list(odds), list(odds.values()), k=50):
        move = pick_move(game.position, dice) if do == "move" else None
        if do == "move" and move is None:
            continue
        action = {"do": do, "on": dice.random() < 0.4}
        if move:
            action |= {"card": str(game.position.legal_moves()[move]), "to": move.target}
        actions.append(action)
        try:
            entry = apply_command(
                game, Command("", None, do, move, action), now, lambda _, n: steps[n]
            )
        except Refusal:
            answers.append(None)
            continue
        if do in Event.STEPS:
            steps[entry.cursor] = Step(entry.board, entry.moves)
            words[entry.cursor] = f"{entry.move} {entry.auto}".strip()
        answers.append(snapshot())
    return {"start": first, "actions": actions}, answers


def test_a_short_reply_holds_all_that_the_browser_does_not_foresee():
    game = fresh_game(Deal(board=pack(deal(1)), cells=8, any_card=False), timezone.now())
    assert set(moved(game, "an id")["game"]) == {"version", *UNFORESEEN}
    game.kind, game.terms = "puzzle", "its-id 1500"
    assert moved(game, "an id")["game"]["can_undo"] is False


def test_the_browser_foresees_every_state_of_a_game():
    dice = random.Random(2)
    games = [play(start, dice) for rules in RULES for start in starts(rules, dice)]
    foreseen = [s for game in in_browser("foresee", [case for case, _ in games]) for s in game]
    actual = [snapshot for _, answers in games for snapshot in answers]
    endings = {snapshot["game"]["ending"] for snapshot in actual if snapshot}
    assert endings == {None, "won", "stuck", "resigned", "dropped"}
    for snapshot in filter(None, foreseen + actual):
        for key in UNFORESEEN:
            del snapshot["game"][key]
    for ours, theirs in zip(foreseen, actual, strict=True):
        assert ours == theirs

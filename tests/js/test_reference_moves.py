"""The browser's rules and board text, against positions that another program listed."""

import json
import subprocess

from games.play.state import describe_position
from games.reading import read_board
from tests.harness.reference import POSITIONS
from tests.harness.services import require
from tests.harness.site import ROOT

ASK = """
import { json } from "node:stream/consumers";
import { positionText } from "./static/js/board/text.js";
import { legalMoves } from "./static/js/game/rules.js";

const answers = (await json(process.stdin)).map(([position, anyCard]) => [
  positionText(position),
  Object.keys(legalMoves(position, anyCard)).sort(),
]);
console.log(JSON.stringify(answers));
"""


def on_the_wire(case):
    return describe_position(read_board(case["board"], cells=case["cells"]))


def as_text(case):
    return case["board"] + ("" if case["cells"] == 8 else f"# Rules: {case['cells']} cells\n")


def test_the_browser_foresees_exactly_the_reference_moves():
    require("node")
    cases = json.dumps([(on_the_wire(case), case["any_card"]) for case in POSITIONS])
    command = ["node", "--input-type=module", "--eval", ASK]
    found = json.loads(subprocess.check_output(command, input=cases, cwd=ROOT, text=True))
    assert found == [[as_text(case), sorted(case["legal"])] for case in POSITIONS]

import json
import random
import re
import subprocess
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import (
    EngineError,
    MalformedGame,
    Rules,
    board_reader,
    deal,
    format_board,
    format_game,
    format_line,
    game_reader,
    parse_line,
)
from games.play.state import describe_position
from games.reading import MAX_MOVES, read_board, read_game, read_moves
from tests.harness.boards import positions
from tests.harness.reference import FOLDER, WINS
from tests.harness.services import require
from tests.harness.site import ROOT

FIRST = deal(1)
BOARD = format_board(FIRST)
MOVES = (FOLDER / "imports/deal-1-moves.txt").read_text()
WIN = parse_line(MOVES)
TYPED = (FOLDER / "boards/ok-typed.txt").read_text()


def wander(start, chance, most):
    position, line = start, []
    while len(line) < most and (moves := list(position.legal_moves())):
        line.append(chance.choice(moves))
        position = position.play(line[-1])
    return tuple(line)


@cache
def fc_solve(position, options):
    require("fc-solve")
    rules = ["--freecells-num", str(len(position.cells))]
    rules += ["--empty-stacks-filled-by", "any"] if position.any_card else []
    command = ["fc-solve", "-l", "as", "-g", "eight_off", *rules, *options.split()]
    done = subprocess.run(command, input=format_board(position), capture_output=True, text=True)
    return done.stdout


@given(positions(), st.integers(), st.integers(0, 40))
def test_any_game_under_any_rules_comes_back_the_same(start, seed, length):
    line = wander(start, random.Random(seed), length)
    assert read_game(format_game(start, line)) == (start, line)
    assert read_game(f"{format_board(start)}{format_line(line)}") == (start, line)
    assert read_board(format_game(start, line)) == start


def test_the_browser_writes_a_game_as_the_engine_does():
    require("node")
    chance = random.Random(1)
    starts = [deal(n, Rules(4 + n % 5, n % 2 == 0)) for n in range(1, 21)]
    starts = [start.play_line(wander(start, chance, 60)) for start in starts]
    games = [(start, wander(start, chance, 25)) for start in starts]
    sent = [[describe_position(x), format_line(line).split(), x.any_card] for x, line in games]
    script = f"""import {{ gameText }} from "./static/js/board/text.js";
        console.log(JSON.stringify({json.dumps(sent)}.map((game) => gameText(...game))));"""
    node = ["node", "--input-type=module"]
    written = subprocess.check_output(node, input=script, text=True, cwd=ROOT)
    assert json.loads(written) == [format_game(*game) for game in games]


@pytest.mark.parametrize(
    "text",
    [
        BOARD + MOVES,
        f"{TYPED}\nMoves: {MOVES}",
        f"Deal 1\n{MOVES}",
        f"ms1\n\n{MOVES.upper()}",
        f"1\n{MOVES.replace(' ', ', ')}",
        "# Eight Off deal #1\n" + "\n".join(f"{n}. {move}" for n, move in enumerate(WIN, 1)),
        (FOLDER / "imports/deal-one-line.json").read_text() + MOVES,
        f"{BOARD}Moves: 54\n{MOVES}\n# Won at last!",
        "Deal #1\n" + "\n".join(f"{n}: {move} # so far" for n, move in enumerate(WIN, 1)),
        BOARD + "\n".join(f"{n} {move}" for n, move in enumerate(WIN, 1)),
    ],
    ids=range(10),
)
def test_a_game_is_read_as_people_write_it(text):
    assert read_game(text) == (FIRST, WIN)
    assert read_board(text) == FIRST


def test_moves_that_look_like_cards_are_no_ninth_column():
    line = parse_line(WINS[1]["moves"])
    assert format_line(line[:2]) == "2h ah"
    for board in (format_board(deal(2)).lower(), "Deal 2\n"):
        assert read_game(board + "\n".join(map(str, line))) == (deal(2), line)
        assert read_game(board + "2h ah") == (deal(2), line[:2])


@pytest.mark.parametrize("number", ["1:", "1", "1.", "1)", "Move 1:"])
@pytest.mark.parametrize("start", ["Deal 1\n", BOARD, TYPED + "\n"], ids=["deal", "board", "typed"])
def test_a_numbered_move_is_no_numbered_column(start, number):
    assert read_game(f"{start}{number} b8") == (FIRST, parse_line("b8"))
    assert read_moves(FIRST, f"{number} b8") == parse_line("b8")


def test_a_first_move_that_looks_like_a_count_is_kept():
    start = FIRST.play_line(read_moves(FIRST, "6g 8e 6f 4k 7f"))
    assert read_moves(start, "Moves: 18\n47")[:2] == parse_line("18 47")


def test_the_readers_have_the_names_that_the_docs_give():
    assert game_reader.read_game(BOARD + MOVES) == (board_reader.read_board(BOARD), WIN)


def test_a_list_with_no_foundation_moves_is_played_with_autoplay():
    assert format_line(read_moves(FIRST, "6e 6f 6f")) == "6e 6f 6h 6h fh 6f"


FORMS = ["", "-t", "-p", "-sam", "-p -t -sam", "-sam -sn", "-p -sam -snx", "-m", "-m -sn"]
STARTS = [FIRST.play_line(WIN[:8]), deal(3, Rules(6)), deal(5, Rules(7, any_card=True))]


@pytest.mark.parametrize(
    ("start", "options"),
    [*product([FIRST], FORMS), *product(STARTS, ["-sam", "-p -sam", "-m -sn"])],
    ids=lambda value: value if isinstance(value, str) else "board",
)
def test_a_solution_is_read_however_freecell_solver_prints_it(start, options):
    output = fc_solve(start, options)
    line = parse_line(" ".join(fc_solve(start, "-m -snx").split("\n\n")[1].split()))
    assert start.play_line(line).won
    assert read_game(format_board(start) + output) == (start, line)
    if "-m" not in options.split():
        cells = len(start.cells) if "-p" in options else None  # only a drawing shows them
        assert read_game(output, cells=cells, any_card=start.any_card) == (start, line)


def test_freecell_solvers_positions_have_eight_cells_even_when_single_spaced():
    boards = fc_solve(FIRST, "-p -t").split("=" * 20)[:-1]
    assert {read_board(re.sub(" +", " ", board)).rules for board in boards} == {Rules()}


def test_a_board_that_no_move_leads_to_is_named():
    boards = fc_solve(FIRST, "-p").split("=" * 20)
    with pytest.raises(MalformedGame, match=r"Move 2 is illegal.* board on line 31"):
        read_game(("=" * 20).join([*boards[:2], *boards[3:]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{BOARD}8e 8f\n8e", "Move 3, “8e” on line 12, is illegal. That cell already holds 10♣."),
        (BOARD + MOVES.replace("6h", "7h", 1), "Move 17, “7h” on line 12"),
        (f"{BOARD}8e\n9z\n8f", "Move 2, “9z” on line 12, is illegal. Moves look like"),
        (f"{BOARD}# 8e 8f 8g oops", "Move 4, “oops”"),
        (f"{BOARD}Move a card from stack 9 to freecell 4", "Move 1, “Move a card from stack 9"),
        (f"{BOARD}# Rules: 4 cells\n# 8e", "Move 1, .* only 4 cells"),
        (BOARD + "8e " * (MAX_MOVES + 1), "has 2001 moves"),
        (BOARD.replace(" 6D", "") + MOVES, "Missing from the board: 6D"),
        (MOVES, "moves with no board"),
        (f"8e 8f\n{BOARD}", "moves with no board"),
        ((FOLDER / "imports/annotated-move.txt").read_text(), "“risky” on line 4.* note with #"),
        ("Deal 1\n6g 8e 6f 4k 7f\n18 47 resigned here", "“resigned” on line 3"),
        (f"{BOARD}# 8e 8f\n# 8g then lost it all", "“then” on line 12"),
        (f"{BOARD}Moves: 54\n{MOVES}Won at last!", "“Won” on line 23"),
        ("Deal 1\n1 8e\n2 8f\n18 8g", "Move 3, “18 8g” on line 4"),
        ("Deal 1 from Tuesday\n18\n8e", "Line 1: “from” cannot share a line with the deal"),
        ("\nTuesday: deal 11,982", "Line 2: “Tuesday.?” cannot share"),
        ("Deal 1: 8e 8f 8g", "Line 1: “8e” cannot share"),
    ],
    ids=range(18),
)
def test_a_wrong_game_is_refused_with_its_cause(text, cause):
    with pytest.raises(EngineError, match=cause):
        read_game(text)


def test_a_damaged_game_is_refused_or_legal():
    chance, outcomes = random.Random(1), set()
    texts = [format_game(FIRST, WIN[:20]), fc_solve(FIRST, "-sam")[:900], f"Deal 1\n{MOVES[:60]}"]
    texts += [fc_solve(FIRST, "-p")[:720], BOARD + fc_solve(FIRST, "-m")[:200]]
    texts += [path.read_text() for path in sorted(FOLDER.glob("imports/*"))]
    noise = [
        *'-:#\n\t ,10v{["\u212a\u017f',
        "Move: ",
        "=" * 20 + "\n",
        "--- ",
        "# Rules: 4 ",
        "8e ",
    ]
    for _ in range(600):
        text = chance.choice(texts)
        place = chance.randrange(len(text))
        text = text[:place] + chance.choice(noise) + text[place + chance.randint(0, 2) :]
        try:
            start, line = read_game(text)
        except EngineError:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            start.play_line(line)
    assert outcomes == {"read", "refused"}

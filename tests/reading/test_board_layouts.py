"""Which rules a board is read under, and which column each of its cards is put in."""

import json
import re
from itertools import zip_longest

import pytest

from games.engine import MalformedBoard, Rules, deal, format_board, parse_line, read_deal_number
from games.play.state import describe_position
from games.reading import read_board
from tests.harness.reference import FOLDER, POSITIONS

IMPORTS = FOLDER / "imports"
FIRST = deal(1)
COLUMNS = "".join(format_board(FIRST).splitlines(keepends=True)[2:])
FOUR = f"Freecells: 6S 9C 2H 6H\n{COLUMNS}"
ENDING = "Founds: H-K C-K D-K S-8\nFC: - - - - - - - -\n"
PLAYED = [
    read_board(case["board"], cells=case["cells"], any_card=case["any_card"])
    for case in POSITIONS[::3]
]


def sample(name):
    return read_board((IMPORTS / name).read_bytes())


def columns_of(text):
    return [" ".join(map(str, column)) for column in read_board(text).columns]


def around(position, lines):
    """The position's own text, with these lines for its columns."""
    written = format_board(position).splitlines()
    return "".join(f"{line}\n" for line in [*written[:2], *lines, *written[10:]])


def in_rows(position, gap, between, spell=str):
    rows = zip_longest(*position.columns)
    cards = ([spell(card) if card else gap for card in row] for row in rows)
    return around(position, [between.join(row).rstrip(" ") for row in cards])


def read_or_refused(text):
    try:
        return read_board(text)
    except MalformedBoard as error:
        assert "could be rows or columns" in str(error) or "is blank" in str(error), text
        return None


@pytest.mark.parametrize(
    ("text", "number"),
    [("11982", 11982), (" Ms11982\n", 11982), ("0", 0), ("ms", None), ("-1", None), ("٣", None)],
)
def test_a_deal_number_is_plain_or_as_pysol_writes_it(text, number):
    assert read_deal_number(text) == number


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (FOUR, Rules()),
        (FOUR.replace("9C", "- 9C", 1), Rules()),
        (FOUR.replace("6H", "6H - -", 1), Rules(6)),
        (FOUR.replace("6S 9C 2H 6H", "[6S] [9C] [2H] [6H] [ ]"), Rules(5)),
        (FOUR + "# Rules: 4 cells", Rules(4)),
        (FOUR.replace("6H", "6H - -", 1) + "# Rules: any card", Rules(6, True)),
        (FOUR.replace("6H", "6H - -", 1) + "# Rules: 7 cells, kings only", Rules(7)),
        ("RULES: Five free cells; any-card\n" + FOUR, Rules(5, True)),
        (FOUR + "# Rules: see the manual", Rules()),
    ],
)
def test_a_board_has_eight_cells_unless_it_says_otherwise(text, rules):
    assert read_board(text).rules == rules


def test_a_callers_rules_override_the_boards():
    text = format_board(deal(1, Rules(6, any_card=True)))
    assert text.endswith("\n# Rules: 6 cells, any card\n")
    assert read_board(text, cells=8, any_card=False) == FIRST


def test_the_import_samples_are_read_as_they_were_meant():
    assert sample("cells-four-no-dashes.txt") == sample("deal-one-line.json") == FIRST
    assert sample("rows-mid-game.txt") == FIRST.play_line(parse_line("6e"))
    blank = (IMPORTS / "blank-line-empty-column.txt").read_text()
    assert columns_of(blank) == columns_of(blank.strip()) == ["KS", "", "9S JS", "TS QS", *[""] * 4]


@pytest.mark.parametrize(
    ("lines", "columns"),
    [
        ("\nKS\n\n9S JS\nTS QS\n\n\n\n", ["", "KS", "", "9S JS", "TS QS"]),
        (": KS\n\n: 9S JS\n: TS QS", ["KS", "", "9S JS", "TS QS"]),
        ("KS\n,,\n9S,JS\nTS,QS", ["KS", "", "9S JS", "TS QS"]),
        ("\nKS\n\n-\n\n9S JS\n\nTS QS", ["KS", "", "9S JS", "TS QS"]),
        ("Column 5: KS\nColumn 2: 9S JS\nColumn 3: TS QS", ["", "9S JS", "TS QS", "", "KS"]),
        ("0: KS\n2: 9S JS\n3: TS QS", ["KS", "", "9S JS", "TS QS"]),
    ],
)
def test_a_column_keeps_its_place_after_an_empty_one(lines, columns):
    assert columns_of(ENDING + lines) == columns + [""] * (8 - len(columns))


def test_the_cells_may_stand_under_their_name_in_the_middle_of_a_game():
    text = "Home: H-K C-K D-K S-8\nCells:\nKS\nColumns:\n9S\nJS TS QS"
    assert columns_of(text)[:3] == ["9S", "JS TS QS", ""]


def test_unlabelled_columns_with_blank_lines_for_empty_ones_are_read():
    for position in PLAYED:
        text = around(position, [" ".join(map(str, column)) for column in position.columns])
        assert read_board(text) == position, text


@pytest.mark.parametrize(
    "form",
    [
        ("-", " "),
        ("  ", " "),
        ("", "\t"),
        ("", ","),
        ("   ", " ", lambda card: card.label.rjust(3)),
        ("   ", "  ", lambda card: card.label.ljust(3)),
    ],
    ids=["dashes", "spaces", "tabs", "commas", "to the right", "to the left"],
)
def test_a_position_in_rows_is_read_or_refused_and_never_taken_for_another(form):
    read = [read_or_refused(in_rows(position, *form)) for position in PLAYED]
    assert [x for x, position in zip(read, PLAYED, strict=True) if x not in (None, position)] == []
    assert read.count(None) < len(PLAYED) / 8


def test_rows_that_have_lost_their_gaps_are_refused():
    text = re.sub(" +", " ", (IMPORTS / "rows-mid-game.txt").read_text())
    for board in (text, text.removeprefix("Cells: ")):
        with pytest.raises(MalformedBoard, match="dash for every gap"):
            read_board(board)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("nested", [False, True], ids=["flat foundations", "a list each"])
def test_solvitaires_json_is_read_in_the_middle_of_a_game(indent, nested):
    numbers = {"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}
    for position in PLAYED[::10]:
        state = describe_position(position)
        homes = [
            [f"{n + 1}{suit}" for n in range(top)] for suit, top in state["foundations"].items()
        ]
        board = {
            "tableau piles": [[numbers.get(r, r) + s for r, s in x] for x in state["columns"]],
            "cells": [card or "" for card in state["cells"]],
            "foundations": homes if nested else [card for pile in homes for card in pile],
        }
        rules = {"cells": len(position.cells), "any_card": position.any_card}
        assert read_board(json.dumps(board, indent=indent), **rules) == position


JSON = json.dumps(json.loads((IMPORTS / "deal-one-line.json").read_text()), indent=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FOUR + "# Rules: 9 cells", "Line 10: these rules cannot be read"),
        (FOUR + "# Rules: not any card", "Line 10: these rules cannot be read"),
        (FOUR + "# Rules: 4 cells\n# Rules: 5 cells", "Lines 10 and 11 give different rules"),
        (ENDING + "\nKS\n9S JS\nTS QS", "Line 3 is blank"),
        ((ENDING + "KS\n9S JS\nTS QS\n").replace("\n", "\n\n"), "Line 4 is blank"),
        (ENDING + "1: KS\n1: 9S JS\n3: TS QS", "Line 4: number the columns"),
        (ENDING + "KS TS JS\nQS 9S", "could be rows or columns"),
        (ENDING + "9S KS QS\nTS JS", "could be rows or columns"),
        (ENDING + "9S JS KS TS QS", "could be rows or columns"),
        (ENDING + "        KS      QS\n        TS      JS\n        9S", "could be rows"),
        ("my cells: - - - - -\n: 9S TS JS QS KS\nHome: KH KC KD 8S", "Line 1: these rules"),
        (JSON.replace('"KD"', '"KX"'), "Line 5: “KX” is not a card"),
        (JSON.replace('"KD",', '"KD"'), "Line 6: the JSON is broken"),
        (JSON.replace('"KD"', "{}"), "“tableau piles” must list cards"),
        ('{"tableau piles": [[]]}', "a list of 8 columns"),
        ('{"tableau piles": ' + "[" * 60000, "JSON is"),
        ("Deal 1\nJX KX 2X", "Line 2: “JX” is not a card or a move"),
        ("JX KX 2X", "No columns"),
        (FOUR + "any card", "Line 10: “any” is not a card or a move. Start a note with #."),
        ("My game, with 6 cells\n" + FOUR, "Line 1: these rules cannot be read"),
        (JSON.replace('"cells"', '"max rank": 12, "cells"'), "“max rank” is no part of a board"),
        ("Deal 0", "Deal numbers run from 1"),
    ],
    ids=lambda value: value[:30] if "\n" not in value else "board",
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedBoard, match=cause):
        read_board(text)

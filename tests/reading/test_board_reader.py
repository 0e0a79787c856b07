import random
import re
import subprocess

import pytest
from hypothesis import given

from games.engine import MalformedBoard, Position, Rules, deal, format_board, parse_line
from games.reading import MAX_BOARD_BYTES, read_board
from tests.harness.boards import cards_of, positions
from tests.harness.reference import FOLDER
from tests.harness.services import require

BOARDS = FOLDER / "boards"
FIRST = deal(1)
CANONICAL = format_board(FIRST)
COLUMNS = [" ".join(map(str, column)) for column in FIRST.columns]
CELLS = "6S 9C 2H 6H"
PLAIN = "\n".join([f"Cells: {CELLS}", *COLUMNS])
ROWS = [" ".join(map(str, row)) for row in zip(*FIRST.columns, strict=True)]
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def respelt(spell):
    return re.sub(r"\b([2-9ATJQK])([CDHS])\b", lambda card: spell(*card.groups()), PLAIN)


def labelled(label):
    return "\n".join([f"FC {CELLS}", *(label % n + x for n, x in enumerate(COLUMNS, 1))])


def picture(rank, suit):
    return chr(0x1F0A1 + 16 * "SHDC".index(suit) + "A23456789TJ-QK".index(rank))


FORMS = {
    "title that holds a card": f"Deal 1, as it was dealt\n{PLAIN}",
    "title that begins like a pile": f"FreeCell Solver board\n{PLAIN}",
    "comments": "# mine\n" + PLAIN.replace("\n", " # AS\n"),
    "code fence": f"```\n{CANONICAL}```\n",
    "quoted mail": "".join(f"> {line}\n" for line in CANONICAL.splitlines()),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "CSV with a header": "Column 1,Column 2\n" + PLAIN.replace(" ", ",").replace(":", ""),
    "quoted CSV": "\n".join('"' + line.replace(" ", '";"') + '";;' for line in PLAIN.split("\n")),
    "no-break spaces": PLAIN.replace(" ", "\u00a0"),
    "long dashes": CANONICAL.replace("-", "–"),
    "named columns": labelled("Column %d: "),
    "numbered columns": labelled("%d. "),
    "numbers alone": labelled("%d\t"),
    "cells without a name": "\n".join([*COLUMNS, CELLS]),
    "cells under their name": "\n".join(["Cells:", CELLS, "Columns:", *COLUMNS]),
    "rows as on the table": "\n".join([CELLS, *ROWS]),
    "cards run together": PLAIN.replace(" ", ""),
    "emoji suits": respelt(lambda rank, suit: rank + SYMBOLS[suit] + "\ufe0f"),
    "space before the suit": respelt(lambda rank, suit: f"{rank} {SYMBOLS[suit]}"),
    "terminal colours": respelt(lambda rank, suit: f"\x1b[1;31m{rank}{suit}\x1b[0m"),
    "suit first": respelt(lambda rank, suit: SYMBOLS[suit] + rank),
    "in words": respelt(lambda rank, suit: f"{RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]},"),
    "playing card characters": respelt(picture),
}


@pytest.mark.parametrize("path", sorted(BOARDS.glob("ok-*")), ids=lambda path: path.name)
def test_the_reference_boards_are_all_the_first_deal(path):
    position = read_board(path.read_bytes())
    assert (position.columns, position.rules) == (FIRST.columns, Rules())
    assert list(filter(None, position.cells)) == list(FIRST.cells[:4])


@pytest.mark.parametrize("form", FORMS)
def test_a_board_is_read_as_people_write_it(form):
    assert read_board(FORMS[form]) == FIRST


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"],
)
@pytest.mark.parametrize("form", ["long dashes", "suit first"])
def test_a_board_is_read_in_any_unicode_encoding(form, encoding):
    assert read_board(FORMS[form].encode(encoding)) == FIRST


def test_the_long_dashes_of_the_windows_encoding_count_as_dashes():
    assert read_board(f"Donne n° 1 – réussie\n{FORMS['long dashes']}".encode("cp1252")) == FIRST
    assert read_board(PLAIN.replace(CELLS, f"{CELLS} – –").encode("cp1252")) == deal(1, Rules(6))


def test_a_card_at_the_head_of_a_column_is_not_its_number():
    text = (FOLDER / "imports/columns-led-by-numbers.txt").read_text()
    assert read_board(text) == read_board(text.translate(str.maketrans("♣♦♥♠", "CDHS")))


@pytest.mark.parametrize("first", ["7♦", "♦7", "7d"])
def test_a_first_column_of_one_card_is_no_deal_number_or_move(first):
    text = f"{first}\n8d 9d\nKD TD JD QD\nHome: H-K C-K D-6 S-K"
    assert [len(column) for column in read_board(text).columns[:3]] == [1, 2, 4]


@pytest.mark.parametrize(
    "title",
    ["Solution: below", "Free Cell - Eight Off", "Deal 1 (8 cells)", "1. My game", "12 March 2027"],
)
def test_a_title_may_begin_like_a_pile_or_a_move(title):
    assert read_board(f"{title}\n{CANONICAL}") == FIRST


@given(positions())
def test_whatever_is_exported_comes_back_the_same(position):
    assert read_board(format_board(position)) == position


@pytest.mark.parametrize("cells", range(4, 9))
def test_an_exported_deal_keeps_its_cells(cells):
    assert read_board(format_board(deal(1, Rules(cells)))) == deal(1, Rules(cells))


def test_six_labelled_lines_of_eight_are_columns_and_not_rows():
    position = read_board("\n: ".join([f"Cells: {CELLS}", *ROWS]))
    assert [len(column) for column in position.columns] == [8] * 6 + [0] * 2


def test_a_won_board_comes_back_the_same():
    won = Position(((),) * 8, (None,) * 8, (13,) * 4)
    assert read_board(format_board(won)) == won


def test_cards_close_up_to_fit_the_cells_asked_for():
    assert read_board((BOARDS / "ok-pysol.txt").read_bytes(), cells=5) == deal(1, Rules(5))


@pytest.mark.parametrize("line", ["Foundations: AC", "Home: ♣-A ♦-0", "Founds: C:1", "C-A D-0"])
def test_foundations_are_read_in_several_forms(line):
    assert read_board(f"{line}\n{PLAIN.replace(' AC', '')}").foundations == (1, 0, 0, 0)


@pytest.mark.parametrize("form", [["-p", "-t"], ["-p"], []], ids=["parseable", "tens", "drawn"])
def test_freecell_solvers_own_output_is_read(form):
    require("fc-solve")
    position = FIRST.play_line(parse_line("6e 6f 6h 6h"))
    command = ["fc-solve", "-l", "as", "-g", "eight_off", *form]
    output = subprocess.check_output(command, input=format_board(position).encode())
    assert read_board(output[:MAX_BOARD_BYTES]) == position


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ((BOARDS / "bad-twice-and-missing.txt").read_text(), "twice: QH. Missing: QS"),
        ((BOARDS / "bad-unknown-card.txt").read_text(), "Line 5: “9X”"),
        ((BOARDS / "bad-nine-columns.txt").read_text(), "9 columns"),
        (PLAIN.replace("9H", "9X"), "Line 4: “9X”"),
        (PLAIN.replace("JD KD 2S 4C", "my own first column:"), "Line 2: “my”"),
        (PLAIN.replace(" 6D", ""), "Missing from the board: 6D"),
        (CANONICAL.replace("S-0", "S-A"), "twice: AS"),
        (CANONICAL.replace("S-0", "S-Z"), "Line 1: “S-Z”"),
        (CANONICAL * 2, "16 columns"),
        (f"Cells: 6S\n{PLAIN}", "Line 2 names the same piles as line 1"),
        ("", "No columns"),
        (b"\x89PNG\r\n\x1a\n\0\0", "No columns"),
        (CANONICAL.ljust(MAX_BOARD_BYTES + 1), "64 KB"),
        ("♠" * (MAX_BOARD_BYTES // 2), "64 KB"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "board",
)
def test_a_wrong_board_is_refused_with_its_cause(board, cause):
    with pytest.raises(MalformedBoard, match=cause):
        read_board(board)


def test_more_cards_than_cells_are_refused():
    with pytest.raises(MalformedBoard, match="hold 5 cards, but this game has 4"):
        read_board(format_board(FIRST.play_line(parse_line("1e"))), cells=4)


def test_a_board_of_exactly_the_limit_is_read():
    assert read_board(CANONICAL.ljust(MAX_BOARD_BYTES)) == FIRST


def test_a_damaged_board_is_refused_or_holds_the_whole_deck():
    chance, outcomes = random.Random(1), set()
    noise = [*"-:#%\n\0 ,1T0♠ßſİK\ud800", "Cells:", "Home ", "10", "ace of ", " -- " * 7 + " --\n"]
    for _ in range(2000):
        text = chance.choice(list(FORMS.values()))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text))
            text = text[:place] + chance.choice(noise) + text[place + chance.randint(0, 2) :]
        try:
            position = read_board(chance.choice([text, text.encode("utf-16", "replace")[:-1]]))
        except MalformedBoard as error:
            outcomes.add("refused")
            assert str(error).isprintable()
        else:
            outcomes.add("read")
            assert (cards_of(position), len(position.columns)) == (list(range(52)), 8)
    assert outcomes == {"read", "refused"}

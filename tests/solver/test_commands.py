"""`eightoff deal`, `solve` and `census`. None asks for the database, so none may touch it."""

import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine import Rules, deal, format_board, parse_line
from tests.harness.reference import DEALS, FOLDER
from tests.solver.checks import PARS, UNWINNABLE

EIGHTOFF = [sys.executable, Path(__file__).parents[2] / "manage.py"]
BOARDS = FOLDER / "boards"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        call_command(*map(str, arguments))
        return capsys.readouterr()

    return run


def answers(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_deal_prints_the_reference_boards(run):
    for case in DEALS:
        assert run("deal", case["deal"]).out == case["board"]


def test_solve_prints_one_json_line_an_input(run):
    inputs = [2, UNWINNABLE[0], BOARDS / "ok-windows.txt"]
    second, lost, first = answers(run("solve", *inputs, "--shortest", "--json"))
    rules = {"cells": 8, "any_card": False}
    assert (
        lost == {"verdict": "unwinnable", "solution": [], "moves": None, "shortest": False} | rules
    )
    for number, found in ((1, first), (2, second)):
        assert deal(number).play_line(parse_line(" ".join(found.pop("solution")))).won
        assert found == {"verdict": "winnable", "moves": PARS[number], "shortest": True} | rules


def test_solve_obeys_the_rule_options(run):
    def verdict(*options):
        return answers(run("solve", 5, "--json", *options))[0]["verdict"]

    assert verdict("--cells", 4) == "unwinnable"
    assert verdict("--cells", 4, "--any-card") == "winnable"


def test_solve_reads_standard_input_and_shows_the_rules_that_a_board_sets(run, monkeypatch):
    board = format_board(deal(1, Rules(4))).encode("utf-16")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(board)))
    assert run("solve", "-").out == "Standard input (4 cells): unwinnable.\n"


def test_the_rules_pass_from_deal_to_solve_unless_an_option_overrides_them(run, tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(run("deal", "ms5", "--cells", 4, "--any-card").out)

    assert "(4 cells, any card): winnable" in run("solve", board).out
    assert "(4 cells): unwinnable" in run("solve", board, "--kings-only").out
    assert run("solve", "MS465").out == "Deal 465: unwinnable. Rules: 8 cells, kings only.\n"


def test_solve_says_in_words_whether_a_length_is_proved(run):
    assert "Deal 2: winnable in 14 moves, the fewest possible." in run("solve", 2, "--shortest").out
    assert "the best found." in run("solve", 1, "--shortest", "--seconds", 1e-9).out
    assert "perhaps fewer" in run("solve", 1).out


def test_census_lists_deals_on_standard_output_and_sums_up_on_standard_error(run):
    output = run("census", 465, "2,344", "--jobs", 2)
    assert output.out == "465\n644\n2344\n"
    assert "Unwinnable: 3 of 1,880" in output.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal", 0], "0 is not a deal"),
        (["deal", "one"], "one is not a deal"),
        (["solve", 1, 2**31], "2147483648 is not a deal"),
        (["solve", -5], "-5 is not a deal"),
        (["solve", "9" * 5000], "is not a deal"),
        (["solve", 1, "nowhere.txt"], "Cannot read nowhere.txt: No such file"),
        (["solve", BOARDS], "Cannot read"),
        (["solve", BOARDS / "bad-unknown-card.txt"], "bad-unknown-card.txt: Line 5: “9X”"),
        (["solve", FOLDER / "positions.jsonl"], "64 KB"),
        (["solve", "-", "-"], "only once"),
        (["solve", 1, "--cells", 9], "--cells"),
        (["solve", 1, "--seconds", "nan"], "--seconds"),
        (["census", 5, 1], "FROM"),
        (["census", 1, 5, "--jobs", 0], "--jobs"),
    ],
)
def test_bad_input_is_refused_with_its_cause_before_any_output(run, capsys, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("stop", "status"),
    [(lambda run: run.stdout.close(), 141), (lambda run: run.send_signal(signal.SIGINT), 130)],
    ids=["closed pipe", "Ctrl-C"],
)
def test_a_long_census_can_be_stopped_without_a_traceback(stop, status, tmp_path):
    settings = {"DJANGO_SETTINGS_MODULE": "eightoff_site.settings", "EIGHTOFF_DATA_DIR": tmp_path}
    with subprocess.Popen(
        [*EIGHTOFF, "census", "1", "2000000000", "--jobs", "1"],
        env={**os.environ, **settings},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise pass on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as census:
        assert census.stdout.readline() == b"465\n"
        stop(census)
        assert b"Traceback" not in census.stderr.read()
    assert census.returncode == status

"""What counts as a choice, and what the coach proves of each."""

from random import Random

import pytest

from games import solver
from games.coach import judging
from games.coach.choices import Step, choices_in
from games.coach.judging import Judge
from games.engine import CELLS, COLUMNS, Move, deal
from tests.coach import players


def moves_chosen(*steps):
    log = [Step(version, *step, "") for version, step in enumerate(steps, 1)]
    return [(choice.version, str(choice.move)) for choice in choices_in(deal(1), log)]


def test_an_undone_move_is_a_choice_and_the_same_card_to_another_cell_is_not_a_second():
    assert moves_chosen((1, "6e"), (1, "1e"), (1, "6f"), (2, "1e")) == [
        *((1, "6e"), (2, "1e"), (4, "1e"))
    ]


def test_a_move_to_a_foundation_is_no_choice():
    assert moves_chosen((1, "6e"), (2, "6f"), (3, "6h")) == [(1, "6e"), (2, "6f")]


def test_a_damaged_log_is_read_up_to_the_damage():
    assert moves_chosen((1, "6e"), (2, "1e"), (3, "2f")) == [(1, "6e")]
    assert moves_chosen((1, "6e"), (5, "1f")) == [(1, "6e")]


def test_a_move_in_a_game_that_cannot_be_won_is_no_choice():
    start = deal(465)
    assert solver.solve(start).verdict is solver.Verdict.UNWINNABLE
    (choice,) = choices_in(start, [Step(1, 1, "1e", "")])
    assert Judge(start).judge(choice) is None


def test_nothing_is_claimed_once_time_has_run_out(monkeypatch):
    monkeypatch.setattr(judging, "SECONDS_A_GAME", 0)
    (choice,) = choices_in(deal(1), [Step(1, 1, "1e", "")])
    assert Judge(deal(1)).judge(choice) is None


def by_the_rules(position, move):
    """The habit and cost of a move, from a search of its own for each move. None if it is best."""
    position_now, par = position.autoplay()[0], solver.shortest(position).moves
    left = solver.shortest(position.play(move)).moves
    if left == par - 1:
        return None
    cost = None if left is None else left + 1 - par
    if move.target in COLUMNS:
        if not position.columns[int(move.target) - 1]:
            return "hasty_column", cost
        return "early_unpark" if move.source in CELLS else "needless_build", cost
    if left is None and position.free_cells == 1:
        return "last_cell", None
    best = {
        other.source in COLUMNS
        for other in position_now.legal_moves()
        if other.target in COLUMNS and solver.shortest(position_now.play(other)).moves == par - 1
    }
    return "missed_build" if True in best else "missed_unpark" if best else "wrong_card", cost


@pytest.mark.parametrize("number", [2, 3, 9])
def test_each_judgement_agrees_with_the_rules_and_its_better_move_is_best(number):
    played = players.play(players.Style("last_cell", noise=0.4), number, Random(number))
    judge, faults = Judge(deal(number)), 0
    for choice in choices_in(deal(number), played.steps):
        fault = judge.judge(choice).fault
        assert (fault and fault[:2]) == by_the_rules(choice.position, choice.move)
        if fault:
            faults += 1
            assert solver.shortest(choice.position.play_line(fault.better)).moves == fault.par - 1
    assert faults


def test_a_better_move_comes_after_the_cards_that_can_go_home():
    (choice,) = choices_in(deal(1), [Step(1, 1, "6e", ""), Step(2, 2, "6f", "")])[1:]
    ace_showing = choice.position.play(choice.move)
    parked = choice._replace(position=ace_showing, move=Move.parse("6g"))
    *homes, better = Judge(deal(1)).judge(parked).fault.better
    assert (str(homes[0]), better.goes_home) == ("6h", False)

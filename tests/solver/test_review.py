import itertools
import random
from types import SimpleNamespace

import pytest

from games.engine import IllegalMove, Position, Rules, deal, parse_line
from games.solver import Budget, Outlook, Verdict, allowance, review, shortest
from tests.harness.reference import LOSSES, WINS
from tests.solver.checks import AMPLE, PARS, UNWINNABLE, assert_holds_up


def positions_of(start, line):
    return list(itertools.accumulate(line, Position.play, initial=start))


def half_sensible_line(start, chance):
    """The start of a shortest win, then random moves."""
    line = list(shortest(start, AMPLE).line[: chance.randint(5, 45)])
    for _ in range(15):
        if moves := list(start.play_line(line).legal_moves()):
            line.append(chance.choice(moves))
    return line


@pytest.mark.parametrize("rules", [Rules(), Rules(6), Rules(8, True), Rules(5, True)], ids=str)
@pytest.mark.parametrize("number", [2, 3, 6])
def test_each_outlook_is_what_a_search_of_that_position_alone_finds(rules, number):
    start = deal(number, rules)
    line = half_sensible_line(start, random.Random(number))
    found = review(start, line, AMPLE)
    assert_holds_up(start, found.solution)
    assert found.solution.moves == found.positions[0].moves
    for position, outlook in zip(positions_of(start, line), found.positions, strict=True):
        alone = shortest(position, AMPLE)
        assert (outlook.verdict, outlook.moves, outlook.proved) == (
            alone.verdict,
            alone.moves,
            True,
        )
        if alone.line:
            rest = shortest(position.play(outlook.best), AMPLE).moves
            assert rest + (not outlook.best.goes_home) == outlook.moves


def test_a_perfect_game_is_its_own_best_line():
    line = shortest(deal(1), AMPLE).line
    found = review(deal(1), line, AMPLE)
    assert (found.solution.line, found.solution.moves) == (line, PARS[1])
    assert [outlook.best for outlook in found.positions] == [*line, None]
    assert found.losing_move is None


def test_an_unwinnable_deal_was_lost_at_move_zero():
    found = review(deal(UNWINNABLE[0]), parse_line("1e"), AMPLE)
    assert found.losing_move == 0
    assert found.positions == (Outlook(Verdict.UNWINNABLE, proved=True),) * 2


def test_a_game_with_no_moves_has_one_outlook():
    found = review(deal(2), (), AMPLE)
    assert [outlook.moves for outlook in found.positions] == [PARS[2]]
    assert found.losing_move is None


def test_a_line_that_cannot_be_played_is_refused():
    with pytest.raises(IllegalMove):
        review(deal(1), parse_line("12"), AMPLE)


def test_without_time_a_win_is_measured_by_the_moves_that_were_played():
    start, line = deal(WINS[0]["deal"]), parse_line(WINS[0]["moves"])
    found = review(start, line, Budget(seconds=0))
    assert (found.solution.line, found.solution.shortest) == (line, False)
    assert_holds_up(start, found.solution)
    assert not any(outlook.proved and outlook.moves for outlook in found.positions)


def test_a_losing_move_that_is_not_proved_is_not_named():
    for game in LOSSES:
        start = deal(game["deal"], Rules(any_card=game["any_card"]))
        found = review(start, parse_line(game["moves"]), Budget(seconds=600, megabytes=0))
        assert found.losing_move in (None, game["losing_move"])


def test_a_very_long_game_finds_its_losing_move_first_and_ends_in_time(monkeypatch):
    start, shuffling = deal(1).play_line(parse_line("b8")), parse_line("8b b8 " * 2500)
    ending = parse_line("1b 1e 2f 2g 3k")
    expected = review(start, ending, AMPLE).losing_move
    ticks = itertools.count()
    monkeypatch.setattr(allowance, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    found = review(start, shuffling + ending, Budget(seconds=500))
    assert found.losing_move == len(shuffling) + expected
    assert found.solution.shortest
    assert not all(outlook.proved for outlook in found.positions)
    assert all(outlook.verdict != Verdict.UNKNOWN for outlook in found.positions)

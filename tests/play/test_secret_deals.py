import pytest

from games import solver
from games.engine import Rules, parse_line
from games.play import par
from games.play.secret_deals import secret_deal


@pytest.mark.parametrize("rules", [Rules(), Rules(4), Rules(7), Rules(6, any_card=True)], ids=str)
def test_with_nothing_in_stock_a_secret_deal_is_still_proved_and_needs_no_search(
    db, monkeypatch, rules
):
    monkeypatch.setattr(solver, "find_deal", pytest.fail)
    dealt = secret_deal(rules, solver.Difficulty.MEDIUM)
    assert (dealt.number, dealt.rules, dealt.difficulty) == (None, rules, "medium")

    par.solve_now(dealt)

    line = parse_line(dealt.solution)
    assert dealt.start.play_line(line).won
    assert sum(not move.goes_home for move in line) == dealt.par

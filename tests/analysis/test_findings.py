import pytest

from games import solver
from games.analysis import review_findings
from games.engine import Rules, deal, parse_line
from games.models import Deal
from tests.analysis.conftest import lose, review
from tests.harness.reference import FOLDER, LOSSES, WINS

PARS = dict(map(int, row.split()) for row in (FOLDER / "par.txt").read_text().splitlines())
UNWINNABLE = int((FOLDER / "unwinnable.txt").read_text().split()[0])


def by_deal(game):
    return f"deal {game['deal']}"


def counted(line):
    return [move for move in line if move[1] != "h"]


@pytest.mark.parametrize("game", LOSSES, ids=by_deal)
def test_every_reference_loss_has_its_losing_move(guest, game):
    found = review(guest, lose(guest, game))

    assert found["line"] == game["moves"].split()
    assert found["losing_move"] == game["losing_move"]
    assert found["par"] == PARS[game["deal"]]
    losing = found["mistakes"][-1]
    assert (losing["kind"], losing["place"]) == ("losing", game["losing_move"])
    assert losing["number"] == len(counted(found["line"][: game["losing_move"]]))


@pytest.mark.parametrize("game", WINS, ids=by_deal)
def test_the_wasted_moves_of_a_win_add_up_to_moves_minus_par(game):
    found = review_findings.findings(deal(game["deal"]), parse_line(game["moves"]))

    moves = len(counted(game["moves"].split()))
    assert sum(mistake["cost"] for mistake in found["mistakes"]) == moves - PARS[game["deal"]]
    assert len(found["outlooks"]) == moves + 1
    assert found["losing_move"] is None


@pytest.mark.parametrize("game", [*LOSSES[:4], WINS[1]], ids=by_deal)
def test_the_better_move_begins_a_shortest_win(game):
    start, line = deal(game["deal"]), parse_line(game["moves"])
    found = review_findings.findings(start, line)

    assert found["mistakes"]
    for mistake in found["mistakes"]:
        better = start.play_line(line[: mistake["place"] - 1])
        better = better.play_line(parse_line(" ".join(mistake["better"])))
        to_win = found["outlooks"][mistake["number"] - 1]["moves"]
        assert len(counted(mistake["better"])) == min(to_win, 1)
        assert solver.shortest(better).moves == max(to_win - 1, 0)


def test_following_par_with_autoplay_wastes_nothing(guest):
    shortest = solver.shortest(deal(1))
    guest.deal(deal=1)
    guest.play(" ".join(counted(map(str, shortest.line))))

    found = review(guest, guest.game["id"])

    assert (found["status"], found["moves"], found["par"]) == ("won", 26, 26)
    assert found["mistakes"] == []
    assert [outlook["moves"] for outlook in found["outlooks"]] == list(range(26, -1, -1))
    assert deal(1).play_line(parse_line(" ".join(found["line"]))).won
    assert deal(1).play_line(parse_line(" ".join(found["solution"]))).won


def test_moves_that_were_undone_are_not_reviewed(guest):
    guest.deal(deal=1)
    guest.play("1e")
    guest.do("undo")
    guest.play("b8")

    found = review(guest, guest.do("resign")["id"])

    assert (found["line"], found["mistakes"]) == (["b8"], [])


def test_a_game_resigned_while_winnable_has_no_losing_move_but_a_way_on(guest):
    guest.deal(deal=1)
    guest.play("b8")

    found = review(guest, guest.do("resign")["id"])

    assert found["losing_move"] is None
    assert (
        solver.shortest(deal(1).play_line(parse_line(f"b8 {found['continuation'][0]}"))).moves == 24
    )


def test_a_deal_that_cannot_be_won_is_lost_at_move_zero(guest):
    guest.deal(deal=UNWINNABLE)
    guest.play("1e")

    found = review(guest, guest.do("resign")["id"])

    assert (found["losing_move"], found["par"], found["verdict"]) == (0, None, "unwinnable")
    assert found["mistakes"] == []


@pytest.mark.parametrize("rules", [Rules(6), Rules(8, any_card=True)], ids=str)
def test_a_game_is_reviewed_under_its_own_rules(guest, rules):
    guest.deal(deal=2, cells=rules.cells, any_card=rules.any_card)
    guest.play("1e")

    found = review(guest, guest.do("resign")["id"])

    assert deal(2, rules).play_line(parse_line(" ".join(found["solution"]))).won
    assert found["par"] == solver.shortest(deal(2, rules)).moves


def test_a_search_that_ran_out_of_time_blames_no_move_and_keeps_the_deals_par(guest, monkeypatch):
    def out_of_time(start, line, budget):
        unknown = solver.Verdict.UNKNOWN
        outlooks = (solver.Outlook(unknown),) * (len(line) + 1)
        return solver.Review(outlooks, None, solver.Solution(unknown))

    monkeypatch.setattr(solver, "review", out_of_time)

    found = review(guest, lose(guest))

    assert (found["losing_move"], found["mistakes"]) == (None, [])
    assert (found["par"], found["par_proved"]) == (Deal.objects.get().par, True)
    assert found["outlooks"][-1] == {"verdict": "unknown", "moves": None, "proved": False}


def test_waste_measured_against_a_best_found_is_not_called_proved(monkeypatch):
    def unproved(start, line, budget):
        win = solver.shortest(start)
        before = solver.Outlook(win.verdict, 26, True, win.line[0])
        return solver.Review((before, solver.Outlook(win.verdict, 30, False)), None, win)

    monkeypatch.setattr(solver, "review", unproved)

    (mistake,) = review_findings.findings(deal(1), parse_line("1e"))["mistakes"]

    assert (mistake["cost"], mistake["proved"]) == (5, False)

import pytest

from games import solver
from games.analysis import review_findings, reviews
from games.core import limits, queues
from games.engine import deal, parse_line
from games.models import Game
from games.models.review import Review
from tests.analysis.conftest import lose, refusal, review
from tests.harness.reference import LOSSES, WINS
from tests.harness.visitors import Visitor

ROUTES = ["review", "shortest"]


@pytest.mark.parametrize("route", ROUTES)
def test_a_final_game_is_the_same_for_anyone_with_the_link(owner, stranger, guest, route):
    path = f"/api/games/{lose(owner)}/{route}"

    replies = [visitor.get(path) for visitor in (owner, stranger, guest)]

    assert [reply.status_code for reply in replies] == [200] * 3
    assert replies[0].json() == replies[1].json() == replies[2].json()
    assert b"owner" not in replies[1].content


@pytest.mark.parametrize("route", ROUTES)
def test_a_game_in_play_has_no_review_and_does_not_exist_to_others(
    owner, stranger, guest, staff, route
):
    path = f"/api/games/{owner.deal(deal=1)['id']}/{route}"

    assert refusal(owner.get(path)) == refusal(staff.get(path)) == (400, "not_final")
    assert refusal(stranger.get(path)) == refusal(guest.get(path)) == (404, "not_found")
    assert guest.get(f"/api/games/{'x' * 16}/{route}").content == guest.get(path).content


def test_a_loss_that_can_still_be_undone_has_no_review(guest):
    game = guest.play_reference(LOSSES[0])

    assert game["status"] == "lost"
    assert refusal(guest.get(f"/api/games/{game['id']}/review")) == (400, "not_final")


def test_a_win_is_reviewed_against_par(guest):
    found = review(guest, guest.play_reference(WINS[0])["id"])

    assert found["line"] == WINS[0]["moves"].split()
    assert (found["moves"], found["par"], found["losing_move"]) == (54, 26, None)
    assert sum(mistake["cost"] for mistake in found["mistakes"]) == 54 - 26


def test_a_review_is_computed_once(owner, stranger, monkeypatch):
    game_id, calls, real = lose(owner), [], solver.review
    monkeypatch.setattr(solver, "review", lambda *given: calls.append(given) or real(*given))

    assert review(owner, game_id) == review(stranger, game_id) == review(owner, game_id)
    assert (len(calls), Review.objects.count()) == (1, 1)


def test_a_review_goes_with_its_game(guest):
    review(guest, lose(guest))

    Game.objects.all().delete()

    assert not Review.objects.exists()


def test_a_review_is_pending_until_the_queue_reaches_it(guest, hold_the_queue):
    game_id = lose(guest)
    run_next = hold_the_queue(capacity=1, per_owner=1)

    for _ in range(2):
        pending = guest.get(f"/api/games/{game_id}/review")
        assert (pending.status_code, pending.json()) == (202, {"pending": True})
    run_next()

    assert review(guest, game_id)["losing_move"] == LOSSES[0]["losing_move"]


def test_one_asker_cannot_fill_the_queue_and_a_full_one_says_try_again(
    owner, stranger, hold_the_queue
):
    paths = [f"/api/games/{lose(owner, game)}/review" for game in LOSSES[6:9]]
    hold_the_queue(capacity=2, per_owner=1)

    assert owner.get(paths[0]).status_code == 202
    assert refusal(owner.get(paths[1])) == (429, "busy")
    assert stranger.get(paths[1]).status_code == 202
    full = Visitor().get(paths[2])
    assert refusal(full) == (429, "busy")
    assert "try again" in full.json()["error"]["message"]


def test_thirty_reviews_may_wait_however_often_they_are_asked_for(
    guest, hold_the_queue, monkeypatch
):
    paths = []
    for _ in range(30):
        guest.deal(deal=1)
        guest.play("1e")
        paths.append(f"/api/games/{guest.do('resign')['id']}/review")
    hold_the_queue(capacity=queues.PATIENT.capacity, per_owner=queues.PATIENT.per_owner)
    monkeypatch.setattr(limits, "SEARCHES_PER_ASKER", limits.Rate("searches", 30, 10**6))

    assert {guest.get(path).status_code for path in paths * 2} == {202}


def test_a_review_that_ran_out_of_time_is_finished_later(guest, monkeypatch):
    game_id = lose(guest)
    with monkeypatch.context() as hurried:
        hurried.setattr(review_findings, "BUDGET", solver.Budget(seconds=0))
        assert review_findings.gaps_in(review(guest, game_id))

    assert [reviews.finish_one(), reviews.finish_one()] == [True, False]

    found = review(guest, game_id)
    assert (found["losing_move"], review_findings.gaps_in(found)) == (LOSSES[0]["losing_move"], 0)


def test_a_review_that_cannot_be_finished_is_given_up_on(guest, monkeypatch):
    monkeypatch.setattr(review_findings, "BUDGET", solver.Budget(seconds=0))
    review(guest, lose(guest))

    assert [reviews.finish_one() for _ in range(3)] == [True, True, False]


def test_a_whole_review_is_not_searched_again_even_from_an_earlier_release(guest, monkeypatch):
    review(guest, lose(guest))
    assert not reviews.finish_one()
    Review.objects.update(retries=2)
    monkeypatch.setattr(solver, "review", pytest.fail)

    assert [reviews.finish_one(), reviews.finish_one()] == [True, False]


@pytest.mark.django_db(transaction=True)
def test_a_game_deleted_while_it_waits_leaves_no_review(guest, hold_the_queue, caplog):
    game_id = lose(guest)
    run_next = hold_the_queue(capacity=1, per_owner=1)
    guest.get(f"/api/games/{game_id}/review")

    Game.objects.all().delete()
    run_next()

    assert not Review.objects.exists()
    assert "A search failed" not in caplog.text


def test_the_shortest_win_can_be_asked_from_any_place_in_the_line(guest):
    game_id, last = lose(guest), LOSSES[0]["losing_move"] - 1

    before = guest.get(f"/api/games/{game_id}/shortest?place={last}").json()
    after = guest.get(f"/api/games/{game_id}/shortest?place={last + 1}").json()

    line = [*LOSSES[0]["moves"].split()[:last], *before["solution"]]
    assert deal(1).play_line(parse_line(" ".join(line))).won
    assert before["moves"] == review(guest, game_id)["outlooks"][last]["moves"]
    assert (after["verdict"], after["solution"]) == ("unwinnable", [])


@pytest.mark.parametrize("place", ["-1", "15", "x", "", "1.5", "9" * 5000])
def test_a_place_outside_the_line_is_refused(guest, place):
    response = guest.get(f"/api/games/{lose(guest)}/shortest?place={place}")

    assert refusal(response) == (400, "malformed")
    assert "0 to 14" in response.json()["error"]["message"]

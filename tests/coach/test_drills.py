"""Drills, as a player's browser meets them."""

import json
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from games import solver
from games.core import features
from games.engine import RANKS, SUITS, Card, Move, Position, deal, parse_line, unpack
from games.models import Drill, Game, Player
from games.play import likeness
from games.puzzles import stock, unrated
from tests.challenges import playing as challenges
from tests.coach.test_coach import coach, page
from tests.daily import contest
from tests.harness.interrupting import every_point
from tests.harness.reference import LOSSES
from tests.harness.visitors import PASSWORD, Visitor, log_in, refusal

DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to(contest.NOON)


def upcoming(visitor):
    return visitor.get("/api/drills").json()["drill"]


def due(visitor):
    return coach(visitor)["drills_due"]


def answer(visitor, drill, right=True):
    return visitor.post(
        f"/api/drills/{drill['key']}", {"showing": drill["showing"], "right": right}
    )


def do_all(visitor, right=True):
    done = []
    while drill := upcoming(visitor):
        assert answer(visitor, drill, right).json() == {"graded": True}
        done.append(drill)
    return done


def keys(drills):
    return [drill["key"] for drill in drills]


def position_of(drill):
    shown = drill["position"]
    return Position(
        tuple(tuple(map(Card.parse, column)) for column in shown["columns"]),
        tuple(code and Card.parse(code) for code in shown["cells"]),
        tuple(shown["foundations"][suit] for suit in SUITS),
        drill["any_card"],
    )


def slip(visitor, **order):
    """A studied game of deal 1 with one mistake."""
    visitor.deal(deal=1, **order)
    visitor.play("4e")
    game = visitor.do("resign")["id"]
    coach(visitor)
    return game


def export(visitor):
    return json.loads(visitor.get("/history/export.json").getvalue()).get("drills")


def test_a_newcomer_gets_five_puzzles_a_day_and_nothing_is_stored_until_an_answer(guest):
    assert (due(guest), upcoming(guest)["key"], Player.objects.count()) == (5, "x0", 0)
    assert "Puzzles stand in" in page(guest).part("drills").text
    assert keys(do_all(guest)) == ["x0", "x1", "x2", "x3", "x4"]
    assert (due(guest), Game.objects.count()) == (0, 0)
    assert "That is all for today. The next drills are due tomorrow." in page(guest).text


def test_those_puzzles_are_true_and_none_is_ever_rated():
    def shape(position):  # the same whatever the order of suits and columns
        return sorted([RANKS[card // 4] for card in column] for column in position.columns)

    rated = [shape(unpack(draft.board)) for draft in stock.shipped()]
    assert len(unrated.exercises()) == 60
    for position, par, better in unrated.exercises():
        assert solver.shortest(position).moves == par
        assert solver.shortest(position.play_line(better)).moves == par - 1
        assert shape(position) not in rated


def test_without_puzzles_only_a_players_own_mistakes_are_drilled(guest, monkeypatch, time_machine):
    do_all(guest, right=False)
    time_machine.shift(DAY)
    monkeypatch.setattr(
        features, "switched_on", [replace(each, exercises=tuple) for each in features.switched_on]
    )
    assert (due(guest), upcoming(guest)) == (0, None)
    assert 'id="drills"' not in page(guest).html
    game = slip(guest)
    assert [drill["game"] for drill in do_all(guest)] == [game]


def test_the_worst_mistakes_come_first_and_each_is_the_same_problem_in_disguise(guest):
    guest.play_reference(LOSSES[0])
    guest.do("resign")
    assert due(guest) == 4
    drills = do_all(guest)
    costs = [drill["cost"] for drill in drills]
    assert costs == [None, *sorted(costs[1:], reverse=True)]
    for drill in drills:
        position, par = position_of(drill), drill["win"]["moves"]
        assert not likeness.comes_from(position, deal(LOSSES[0]["deal"]))
        assert solver.shortest(position).moves == par
        better = parse_line(" ".join(drill["better"]))
        assert solver.shortest(position.play_line(better)).moves == par - 1
        left = solver.shortest(position.play(Move.parse(drill["played"]))).moves
        assert left == (None if drill["lost"] else par + drill["cost"] - 1)


def test_two_wrong_moves_from_one_position_make_one_drill(guest):
    guest.deal(deal=15750)
    guest.play("4e")
    guest.do("undo")
    guest.play("2e")
    guest.do("resign")
    assert due(guest) == 1
    assert [drill["cost"] for drill in do_all(guest)] == [4]


def test_a_reload_shows_the_same_cards_and_each_later_showing_others(guest, time_machine):
    slip(guest, cells=7, any_card=True)
    seen = []
    for _ in range(4):
        drill = upcoming(guest)
        assert upcoming(guest) == drill
        position = position_of(drill)
        assert (len(position.cells), position.any_card) == (7, True)
        seen.append(position)
        answer(guest, drill, right=False)
        time_machine.shift(DAY)
    assert len({position.cells for position in seen}) == 4
    assert len({tuple(column[0].rank for column in each.columns) for each in seen}) == 4


def test_a_drill_that_is_known_comes_back_ever_later_and_a_miss_brings_it_back_soon(
    guest, time_machine
):
    def days_until_it_is_back(right):
        answer(guest, upcoming(guest), right)
        days = 0
        while days < 100 and not upcoming(guest):
            time_machine.shift(DAY)
            days += 1
        return days

    slip(guest)
    first, second, after_a_miss = map(days_until_it_is_back, (True, True, False))
    assert 1 < first < second < 100
    assert 1 <= after_a_miss < second


def test_a_day_has_at_most_ten_drills_and_those_that_are_due_come_first(guest, time_machine):
    first = keys(do_all(guest, right=False))
    time_machine.shift(DAY)
    second = keys(do_all(guest, right=False))
    time_machine.shift(DAY)
    assert (second[:5], len(second)) == (first, 10)
    assert keys(do_all(guest)) == second


def test_a_day_is_the_players_own(guest, time_machine):
    guest.client.cookies["tz"] = "America/Los_Angeles"
    do_all(guest, right=False)
    time_machine.shift(timedelta(hours=14))  # past midnight in UTC, and early evening there
    assert due(guest) == 0
    time_machine.shift(timedelta(hours=7))
    assert due(guest) == 10


def test_only_the_first_answer_to_a_showing_counts(guest, time_machine):
    drill = upcoming(guest)
    assert answer(guest, drill, right=False).json() == {"graded": True}
    assert answer(guest, drill).json() == {"graded": False}
    assert answer(guest, drill | {"showing": 1}).json() == {"graded": False}
    time_machine.shift(DAY)
    assert answer(guest, drill).json() == {"graded": False}  # from a tab left open overnight
    assert list(Drill.objects.values_list("showings", "right")) == [(1, 0)]


@pytest.mark.django_db(transaction=True)
def test_of_two_tabs_that_answer_at_once_one_is_graded(guest):
    guest.deal(deal=1)
    drill, tab = upcoming(guest), Visitor()
    tab.client.cookies = guest.client.cookies
    for number, point in every_point():
        with point.overtaken_by(partial(answer, tab, drill, right=False)) as others:
            right = answer(guest, drill).json()["graded"]
        assert [other.json()["graded"] for other in others] in ([], [not right]), number
        assert list(Drill.objects.values_list("showings", "right")) == [(1, right)], number
        Drill.objects.all().delete()


@pytest.mark.parametrize("key", ["x60", "m1", "m" + "9" * 30, "x-1", "nothing"])
def test_an_unknown_drill_is_refused_and_stores_no_guest(guest, key):
    assert refusal(answer(guest, {"key": key, "showing": 0})) == (404, "not_found")
    assert refusal(guest.post("/api/drills/x0", {"showing": 0})) == (400, "malformed")
    assert not Player.objects.exists()


def test_a_mistake_is_drilled_by_its_player_alone(owner, stranger, staff):
    slip(owner)
    drill = upcoming(owner)
    for other in stranger, staff:
        assert upcoming(other)["key"] == "x0"
        assert refusal(answer(other, drill)) == (404, "not_found")


def test_a_drill_goes_with_a_void_and_comes_back_as_it_was(owner, staff, time_machine):
    game = slip(owner)
    do_all(owner, right=False)
    time_machine.shift(DAY)
    drill = upcoming(owner)
    staff.client.post(f"/admin/games/game/{game}/void/", {"reason": "A test."})
    assert "game" not in upcoming(owner)
    assert refusal(answer(owner, drill)) == (404, "not_found")
    staff.client.post(f"/admin/games/game/{game}/restore/", {"reason": "A test."})
    assert upcoming(owner) == drill


def test_a_login_keeps_the_drills_of_both_and_the_later_of_one_that_both_know(
    guest, owner, time_machine
):
    answer(owner, upcoming(owner), right=False)
    answer(owner, upcoming(owner), right=False)
    time_machine.shift(timedelta(minutes=1))
    answer(guest, upcoming(guest))
    game = slip(guest)
    do_all(guest)
    log_in(guest)
    kept = [(drill["game"], drill["right"]) for drill in export(owner)]
    assert kept == [(None, 0), (None, 1), (game, 1)]
    assert due(owner) == 0


def test_drills_are_exported_and_erased_with_their_player(owner):
    answer(owner, upcoming(owner))
    game = slip(owner)
    do_all(owner, right=False)
    puzzle, mistake = export(owner)
    assert puzzle["board"].startswith("Foundations:")
    assert mistake == mistake | {"game": game, "version": 1, "showings": 1, "right": 0}
    owner.client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Drill.objects.exists()


def test_a_daily_is_not_drilled_until_its_date_has_closed(owner, time_machine):
    contest.store_deal(contest.TODAY)
    owner.deal(daily=contest.TODAY.isoformat())
    owner.play("1e 2f 3g 4k")
    game = owner.do("resign")["id"]
    assert (due(owner), upcoming(owner)["key"]) == (5, "x0")
    mistake = Game.objects.get(id=game).mistakes.first()
    assert refusal(answer(owner, {"key": f"m{mistake.id}", "showing": 0})) == (404, "not_found")
    time_machine.shift(2 * DAY)
    assert upcoming(owner)["game"] == game


def test_an_old_mistake_waits_while_its_cards_are_played_in_a_challenge(owner, stranger):
    game = slip(owner, cells=7, any_card=True)  # by the same rules, the challenge would be practice
    stranger.deal(deal=1, autoplay=False)
    challenges.win(stranger)
    challenge = challenges.send(stranger)
    challenges.start(owner, challenge)
    assert "game" not in upcoming(owner)
    owner.do("resign")
    assert upcoming(owner)["game"] == game

"""Every game here is scripted. None is a recording of a person."""

from itertools import accumulate, cycle, repeat
from random import Random

import pytest

from eightoff_site.ops import housekeeping
from games.models import Deal, Game
from games.models.moderation import Flag
from games.moderation import queue
from games.moderation.signs import Tick, in_words, signs_of
from tests.moderation.conftest import listed, resigned

QUEUE = "/admin/games/flag/"
UNEVEN = [0.5, 1.5, 0.7, 1.3]  # averages 1


def kinds(pauses, *, difficulty="easy", over_par=0, moves=None):
    clocks = [round(1000 * seconds) for seconds in accumulate(pauses)]
    deal = Deal(difficulty=difficulty, par=len(pauses) - over_par)
    game = Game(deal=deal, moves=len(pauses), clock_ms=clocks[-1])
    signs = signs_of(game, map(Tick, moves or repeat("1a"), clocks))
    assert all(in_words(sign).endswith(".") for sign in signs)
    return [sign["kind"] for sign in signs]


def uneven(seconds):
    return [seconds * share for share in UNEVEN * 6]


@pytest.mark.parametrize(("seconds", "expected"), [(0.99, ["pace"]), (1, [])])
def test_under_a_second_a_move_from_the_start_is_too_fast(seconds, expected):
    assert kinds(uneven(seconds)) == expected


@pytest.mark.parametrize(("seconds", "expected"), [(0.39, ["burst"]), (0.4, [])])
def test_waiting_first_does_not_hide_an_impossible_hand(seconds, expected):
    assert kinds([300, *uneven(seconds)]) == expected


@pytest.mark.parametrize(("odd_ones", "expected"), [(4, ["even"]), (5, [])])
def test_four_pauses_in_five_alike_are_machine_even(odd_ones, expected):
    assert kinds([30, *[5] * (20 - odd_ones), *[60] * odd_ones]) == expected


@pytest.mark.parametrize(("spread", "expected"), [(0.5, ["even"]), (0.51, [])])
def test_alike_means_within_a_tenth_of_the_median(spread, expected):
    assert kinds([30, *[5 - spread, 5, 5 + spread] * 7]) == expected


@pytest.mark.parametrize(
    ("seconds", "difficulty", "over_par", "expected"),
    [
        (3.99, "hard", 0, ["par"]),
        (3.99, "expert", 0, ["par"]),
        (4, "hard", 0, []),
        (3.99, "hard", 1, []),
        (3.99, "medium", 0, []),
    ],
)
def test_par_on_a_hard_deal_needs_four_seconds_a_move(seconds, difficulty, over_par, expected):
    assert kinds(uneven(seconds), difficulty=difficulty, over_par=over_par) == expected


def test_fewer_than_ten_moves_show_nothing():
    assert kinds([0.1] * 9) == []
    assert kinds([0.1] * 10) == ["pace", "even"]


def test_tapping_cards_home_quickly_is_no_sign():
    assert kinds([*uneven(3), *[0.2] * 200], moves=["1a"] * 24 + ["1h"] * 200) == []


def test_scripted_leisurely_games_are_never_flagged():
    dice = Random(1)
    for _ in range(500):
        pauses = [dice.uniform(30, 90), *(1 + dice.lognormvariate(1.2, 0.7) for _ in range(25))]
        assert kinds(pauses, difficulty="hard") == []


def test_a_scripted_fast_win_is_queued_in_words_and_not_penalised(owner, reviewer, win_daily):
    game = win_daily(owner, cycle([0.1, 0.3]))
    page = reviewer.get(QUEUE)
    assert [flag.game for flag in page.context["rows"]] == [game]
    assert "A pace no person keeps up" in page.text
    assert "Par on a hard deal with no time to think" in page.text
    assert str(reviewer.get("/admin/").context["leaders"][0].name) == "owner"
    assert owner.get("/api/stats").json()["won"] == 1


def test_only_ranked_unassisted_wins_are_looked_at(owner, stranger, guest, reviewer, win_daily):
    win_daily(owner, cycle([3, 20, 8]))
    win_daily(owner, repeat(0.1))  # practice
    win_daily(stranger, repeat(0.1), hint=True)
    resigned(guest)
    assert listed(reviewer, QUEUE) == []


def test_housekeeping_screens_each_win_once_with_no_admin_looking(owner, win_daily):
    game = win_daily(owner, repeat(6))
    housekeeping.tidy()
    assert [sign["kind"] for sign in Flag.objects.get(game=game).signs] == ["even"]
    assert not queue.unscreened().exists()


def test_a_backlog_is_admitted_and_worked_off(owner, stranger, reviewer, win_daily, monkeypatch):
    monkeypatch.setattr(queue, "_BATCH", 1)
    for visitor in (owner, stranger):
        win_daily(visitor, repeat(0.1))
    assert "have not been checked" in reviewer.get(QUEUE).text
    assert "have not been checked" not in reviewer.get(QUEUE).text
    assert len(listed(reviewer, QUEUE)) == 2

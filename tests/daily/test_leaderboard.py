import random
from collections import Counter

import pytest

from games.core import live
from games.daily.dates import DAY
from games.daily.histogram import histogram
from games.daily.leaderboard import Leaderboard, Score
from games.models import Player
from tests.daily.contest import TODAY, enter, finish, page, ranks, start, win

pytestmark = pytest.mark.usefixtures("daily")


def ban(game):
    game.player.user.is_active = False
    game.player.user.save()


def test_wins_rank_by_moves_then_undos_then_time(member, guest):
    enter(member("long"), 31, 0, 1000)
    enter(member("undid"), 30, 1, 2000)
    enter(member("slow"), 30, 0, 9000)
    enter(member("best"), 30, 0, 8999)
    assert ranks(guest) == [(1, "best"), (2, "slow"), (3, "undid"), (4, "long")]


def test_exact_ties_share_a_rank_and_the_next_is_skipped(member, clock):
    players = [member(name) for name in ("one", "two", "three")]
    for player, seconds in zip(players, (60, 60, 61), strict=True):
        start(player)
        clock.shift(seconds)
        finish(player)
    assert ranks(players[0]) == [(1, "one"), (1, "two"), (3, "three")]
    assert [page(player).context["standing"] for player in players] == [
        (1, 3, 50),
        (1, 3, 50),
        (3, 3, 0),
    ]


def test_only_fair_wins_by_accounts_in_good_standing_are_on_the_board(member, owner):
    enter(member("voided"), 20, void=True)
    enter(member("helped"), 20, assisted=True)
    enter(member("lost"), 20, status="lost")
    enter(member("late"), 20, listed=False)
    ban(enter(member("banned"), 20))
    enter(owner, 30)
    assert ranks(owner) == [(1, "owner")]
    context = page(owner).context
    assert context["standing"] == (1, 1, None)
    assert sum(count for _, count in context["histogram"].bars) == 1


def test_a_hint_gives_up_the_ranking_but_not_the_streak(owner):
    start(owner)
    owner.do("hint")
    finish(owner)
    context = page(owner).context
    assert (context["table"].rows, context["standing"], context["streak"].current) == ([], None, 1)
    assert "with hints" in context["share"]


def test_ranks_and_percentiles_agree_with_counting_every_entry(member):
    chance = random.Random(6)
    games = [enter(member(f"p{n}"), *(chance.randint(25, 27) for _ in range(3))) for n in range(40)]
    for game in games[:8]:
        ban(game)
    scores, board = sorted(map(Score.of, games[8:])), Leaderboard(TODAY)
    rows = [row for first in range(0, 35, 5) for row in board.rows(first, first + 5)]
    assert [(row.rank, row.score) for row in rows] == [(scores.index(s) + 1, s) for s in scores]
    for game in games[8:]:
        own = Score.of(game)
        beaten = sum(score > own for score in scores)
        assert board.standing(game) == (scores.index(own) + 1, 32, 100 * beaten // 31)


def test_the_players_own_row_is_on_every_page(member, owner):
    for place in range(24):
        enter(member(f"p{place}"), clock_ms=1000 * place)
    enter(owner, clock_ms=14_500)
    first, second, third = (ranks(owner, f"/daily?page={number}") for number in (1, 2, 3))
    assert first[-1] == second[5] == third[0] == (16, "owner")
    assert (len(first), len(second), len(third)) == (11, 10, 6)
    assert ranks(owner, "/daily?page=x") == first


def test_an_anonymous_player_keeps_their_place_without_their_name(member, owner):
    Player.objects.filter(pk=enter(member("shyviolet"), 25).player_id).update(anonymous=True)
    enter(owner, 30)
    assert ranks(owner) == [(1, "Anonymous"), (2, "owner")]
    assert "shyviolet" not in page(owner).text


def test_a_name_stays_text(member, guest):
    enter(member("<b>bold</b>"))
    assert "&lt;b&gt;bold" in page(guest).text


def test_a_result_nudges_its_dates_pages(owner, monkeypatch, django_capture_on_commit_callbacks):
    topics = []
    monkeypatch.setattr(live, "announce", lambda *some: topics.extend(some))
    with django_capture_on_commit_callbacks(execute=True):
        win(owner)
    assert topics.count(f"daily:{TODAY}") == 1


def test_the_histogram_starts_at_par_and_gathers_a_long_tail():
    bars, par, own = histogram(Counter({22: 2, 43: 1, 500: 3}), par=20, own_moves=500)
    assert bars[:3] == [("20", 0), ("21", 0), ("22", 2)]
    assert (bars[-1], len(bars), par, own) == (("43+", 4), 24, "20", "43+")


def test_a_past_dates_practice_is_shared_and_says_that_it_is_practice(owner):
    past = TODAY - 5 * DAY
    assert 'id="share"' not in page(owner, f"/daily/{past}").text
    enter(owner, day=past, ranked=False, listed=False, practice=True)
    assert f'result="Eight Off daily, {past} · Practice\n' in page(owner, f"/daily/{past}").text


def test_the_shared_result_holds_numbers_and_no_spoiler(owner, daily):
    par = daily.deal.par
    enter(owner, par + 3, 1, 247_900)
    assert page(owner).context["share"].splitlines() == [
        "Eight Off daily, 2027-03-10",
        f"🟩🟩🟩⬜⬜ {par + 3} moves, par {par}",
        "4:07 · 1 undo",
    ]

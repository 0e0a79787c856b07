import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine import Rules
from games.templatetags.figures import clock_time, percentage, surplus
from tests.history import scripts
from tests.history.seeding import career, finished

NOON = datetime(2030, 3, 6, 12, tzinfo=UTC)  # a Wednesday


def stats(visitor, query=""):
    return visitor.get(f"/api/stats{query}").json()


def score(figures):
    return figures["played"], figures["won"], figures["lost"]


def test_a_new_player_has_zeros_and_an_invitation(guest):
    figures = stats(guest)
    assert score(figures) == (0, 0, 0)
    assert figures["win_rate"] is figures["best_time_ms"] is figures["moves_over_par"] is None
    assert "Your record starts with one game" in guest.get("/stats").text


def test_a_loss_that_is_undone_and_won_counts_once_as_a_win(guest):
    guest.deal(deal=14, autoplay=False)
    guest.play(scripts.STUCK.moves)
    assert score(stats(guest)) == (1, 0, 1)
    guest.do("restart")
    assert score(stats(guest)) == (0, 0, 0)
    guest.do("autoplay", on=True)
    guest.play(scripts.ANOTHER_WIN.moves)
    figures = stats(guest)
    assert (*score(figures), figures["clean_wins"], figures["wins_at_par"]) == (1, 1, 0, 0, 1)


def test_practice_and_void_games_neither_count_nor_break_a_streak(owner, player):
    finished(player, 1)
    finished(player, 2, "lost", practice=True)
    finished(player, 3, "lost", void=True)
    finished(player, 4, void=True)
    finished(player, 5)
    figures = stats(owner)
    assert (*score(figures), figures["current_streak"]) == (2, 2, 0, 2)


def test_streaks_follow_the_order_in_which_games_ended(owner, player):
    for number, status in enumerate(["won", "won", "won", "lost", "won"], 1):
        ended, dealt = NOON + timedelta(hours=number), NOON - timedelta(hours=number)
        finished(player, number, status, at=ended, created_at=dealt)
    figures = stats(owner)
    assert (figures["current_streak"], figures["best_streak"]) == (1, 3)


def test_times_are_the_least_and_the_median_of_wins(owner, player):
    for number, clock_ms in enumerate([90_000, 100_000, 900_000], 1):
        finished(player, number, clock_ms=clock_ms)
    finished(player, 4, "lost", clock_ms=1000)
    figures = stats(owner)
    assert (figures["best_time_ms"], figures["typical_time_ms"]) == (90_000, 100_000)


def test_only_a_win_against_a_proved_par_is_measured_against_it(owner, player):
    finished(player, 1, moves=25)
    finished(player, 2, moves=30)
    finished(player, 3, moves=25, about={"par_proved": False})
    finished(player, 4, about={"par": None, "par_proved": False})
    finished(player, 5, "lost", moves=25)
    figures = stats(owner)
    assert (figures["moves_over_par"], figures["wins_at_par"]) == (2.5, 1)


def test_figures_are_split_by_rules_and_difficulty_with_the_unassisted_apart(owner, player):
    finished(player, 1, about={"difficulty": "easy"})
    finished(player, 2, about={"difficulty": "hard"}, assisted=True)
    finished(player, 3, "lost", rules=Rules(6, True))
    figures = stats(owner)
    by_rules, by_difficulty = figures["by_rules"], figures["by_difficulty"]
    assert {key: score(each) for key, each in by_rules.items()} == {
        "8": (2, 2, 0),
        "6-any": (1, 0, 1),
    }
    assert list(by_difficulty) == ["easy", "hard", "ungraded"]
    assert score(by_difficulty["hard"]["unassisted"]) == (0, 0, 0)
    assert score(figures["unassisted"]) == score(stats(owner, "?only=unassisted")) == (2, 1, 1)
    assert score(stats(owner, "?rules=8&difficulty=hard")) == (1, 1, 0)
    assert "Standard · Hard" in owner.get("/stats?rules=8&difficulty=hard").text


def test_a_filter_that_makes_no_sense_is_named(owner):
    response = owner.get("/api/stats?difficulty=fiendish")
    assert response.status_code == 400
    assert "fiendish" in response.json()["error"]["message"]


@pytest.mark.parametrize(
    ("zone", "day"), [("America/Los_Angeles", "2030-03-05"), ("Asia/Tokyo", "2030-03-06")]
)
def test_days_are_the_players_own(owner, player, zone, day):
    finished(player, 1, at=NOON.replace(hour=2))
    owner.client.cookies["tz"] = zone
    assert stats(owner)["days"] == {day: 1}


def test_an_abandoned_game_is_a_loss_on_the_day_it_was_played(guest, time_machine):
    time_machine.move_to(NOON, tick=False)
    guest.deal(deal=1)
    guest.play("8e")
    guest.deal(deal=2)  # never moved in
    time_machine.shift(timedelta(days=31))
    figures = stats(guest)
    assert (score(figures), figures["days"]) == ((1, 0, 1), {"2030-03-06": 1})


@pytest.mark.parametrize(
    ("days", "period", "start"),
    [(10, "day", "2030-03-06"), (100, "week", "2030-03-04"), (500, "month", "2030-03-01")],
)
def test_a_longer_career_is_drawn_in_longer_periods(owner, player, days, period, start):
    finished(player, 1, "lost", at=NOON - timedelta(days=days))
    finished(player, 2, at=NOON)
    figures = stats(owner)
    assert figures["period"] == period
    assert [each["win_rate"] for each in figures["trend"].values()] == [0, 1]
    assert list(figures["trend"])[-1] == start
    assert owner.get("/stats").status_code == 200


def test_a_chart_waits_for_its_second_point_and_is_also_a_table(owner, player):
    def titles():
        return re.findall(r'role="img" aria-label="(.*?)"', owner.get("/stats").text)

    now = timezone.now()
    finished(player, 1, moves=32, at=now)
    assert titles() == []
    finished(player, 2, moves=32, at=now)
    assert titles() == ["Moves over par across time"]
    finished(player, 3, "lost", at=now - timedelta(days=400))
    assert titles() == ["Win rate across time"]
    finished(player, 4, at=now - timedelta(days=60))
    page = owner.get("/stats").text
    assert page.count("Show the numbers") == 3
    assert all(f"<td>{value}</td>" in page for value in ("100%", "7", "2"))


def test_a_single_day_is_charted_game_by_game(owner, player, time_machine):
    time_machine.move_to("2027-03-10 12:00Z", tick=False)
    for number in range(1, 13):
        at = timezone.now() - timedelta(minutes=60 - number)
        finished(player, number, "won" if number > 9 else "lost", moves=40 - number, at=at)
    charts = owner.get("/stats").context
    assert charts["win_rates"] == [(10, 10), (11, 20), (12, 30)]
    assert charts["over_par"] == [(10, 5), (11, 4), (12, 3)]


@pytest.mark.parametrize("path", ["/history", "/history?sort=par&page=9", "/stats", "/api/stats"])
def test_the_number_of_queries_does_not_grow_with_the_games(owner, player, path):
    counts = []
    for games in 2, 120:
        career(player, games)
        with CaptureQueriesContext(connection) as queries:
            assert owner.get(path).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_only_a_perfect_record_reads_100_percent():
    shares = [None, 0, 0.001, 0.5, 0.999, 1]
    assert [percentage(share) for share in shares] == ["–", "0%", "1%", "50%", "99%", "100%"]


def test_a_half_rounds_up():
    assert [percentage(share) for share in (5 / 8, 1 / 8, 57 / 200)] == ["63%", "13%", "29%"]
    assert [surplus(moves) for moves in (9 / 4, 3 / 20)] == ["+2.3", "+0.2"]


def test_times_read_like_a_clock():
    assert [clock_time(ms) for ms in (0, 61_999, 3_600_000)] == ["0:00", "1:01", "1:00:00"]


def test_a_day_begins_at_midnight_even_as_the_clocks_change(owner, player):
    owner.client.cookies["tz"] = "Europe/Berlin"
    for number, moment in enumerate(
        ["30T22:59:59", "30T23:00:00", "31T21:59:59", "31T22:00:00"], 1
    ):
        finished(player, number, at=datetime.fromisoformat(f"2030-03-{moment}Z"))
    assert stats(owner)["days"] == {"2030-03-30": 1, "2030-03-31": 2, "2030-04-01": 1}

from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.core import scoring
from games.daily import periods, totals
from games.daily.leaderboard import Leaderboard
from games.models import Game, PeriodTotal, Player
from games.play import erasing
from tests.daily.contest import DAY, TODAY, enter, page, start, store_deal, win

WEEK, MONTH = "/daily/standings/2027-W10", "/daily/standings/2027-03"


def rows(visitor, path=WEEK):
    table = page(visitor, path).context["table"]
    return [(row.rank, str(row.name), *row.cells) for row in table.rows]


@pytest.mark.parametrize(
    ("par", "moves", "points"), [(22, 22, 100), (20, 32, 63), (20, 30, 67), (20, 24, 83)]
)
def test_a_win_scores_par_over_moves_with_a_half_rounded_up(par, moves, points):
    assert scoring.points(par, moves) == points


def test_a_week_keeps_its_iso_name_across_new_year():
    week, month = periods.holding(date(2027, 1, 2))
    assert (week.key, week.first, month.key) == ("2026-W53", date(2026, 12, 28), "2027-01")
    assert (periods.named(week.key), week.following.key) == (week, "2027-W01")


@pytest.mark.parametrize(
    "key",
    ["2027-W11", "2027-04", "2019-12", "2025-W53", "2027-3", "9999-12", "0001-01", "2027W10", "x"],
)
def test_a_period_without_dailies_has_no_page(guest, key):
    response = guest.get(f"/daily/standings/{key}")
    assert (response.status_code, "has no daily deals" in response.text) == (404, True)


def test_a_win_shows_in_the_standings_that_the_dailys_page_leads_to(daily, owner):
    assert f'href="{WEEK}"' in page(owner).text
    assert rows(owner, "/daily/standings") == []
    win(owner)
    assert rows(owner, "/daily/standings") == [(1, "owner", "1/5", 100)]
    assert rows(owner, MONTH) == [(1, "owner", "1/20", 100)]
    assert totals.exported(Player.objects.get())["standings"] == [
        {"period": "2027-03", "points": 100, "days": 1},
        {"period": "2027-W10", "points": 100, "days": 1},
    ]


def test_the_players_own_row_is_on_every_page(daily, member, owner):
    for number in range(11):
        enter(member(f"p{number}"), daily.deal.par)
    enter(owner, 2 * daily.deal.par)
    assert rows(owner)[-2:] == [(1, "p9", "1/5", 100), (12, "owner", "1/5", 50)]
    assert rows(owner, f"{WEEK}?page=2") == [(1, "p10", "1/5", 100), (12, "owner", "1/5", 50)]


def test_a_week_has_its_winner_once_its_last_date_has_closed(member, guest, clock):
    shy = enter(member("shyviolet"), day=date(2027, 3, 14))
    Player.objects.filter(pk=shy.player_id).update(anonymous=True)
    clock.shift(5 * DAY - DAY / 24)
    assert page(guest, "/daily/standings").context["winners"] == []
    clock.shift(DAY / 24)
    response = page(guest, "/daily/standings")
    (won,) = response.context["winners"]
    assert (won.period.key, [str(name) for name in won.names]) == ("2027-W10", ["Anonymous"])
    assert "shyviolet" not in response.text


def test_a_deleted_account_leaves_at_once_though_its_games_linger(daily, owner, guest, monkeypatch):
    user = enter(owner).player.user
    assert len(rows(guest)) == 1
    monkeypatch.setattr(erasing, "erase_player", lambda player: None)
    erasing.erase_account(user)
    assert not PeriodTotal.objects.exists()
    assert rows(guest) == []


def test_a_backlog_is_counted_a_few_players_at_a_time(daily, member, guest, monkeypatch):
    monkeypatch.setattr(totals, "_PLAYERS_AT_ONCE", 2)
    for number in range(5):
        enter(member(f"p{number}"))
    assert len(rows(guest)) == 5


def test_more_players_cost_no_more_queries(daily, member, owner):
    def queries():
        totals.catch_up()
        with CaptureQueriesContext(connection) as made:
            rows(owner)
        return len(made)

    def crowd(numbers):
        for number in numbers:
            player = member(f"p{number}")
            enter(player)
            enter(player, day=TODAY - (3 + number // 2) * DAY)

    enter(owner, 50)
    crowd(range(10))
    few = queries()
    crowd(range(10, 30))
    assert queries() == few


def test_the_page_counts_those_who_tried_and_did_not_win(daily, guest, owner, member, clock):
    start(guest)
    guest.do("resign")
    start(guest)  # practice
    guest.do("resign")
    start(owner)
    enter(member("won"))
    enter(member("helped"), assisted=True)
    enter(member("may_undo"), status="lost", final=False)
    enter(member("voided"), status="lost", void=True)
    enter(member("yesterday"), status="lost", day=store_deal(TODAY - DAY).date)
    assert "1 player tried and did not win." in page(guest).text
    clock.shift(2 * DAY)
    assert Game.objects.open().count() == 2
    assert Leaderboard(TODAY).did_not_win() == 3

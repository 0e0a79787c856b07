from datetime import UTC, date, datetime, timedelta

import pytest

from games.daily import dates
from games.models import DailyDeal, Game
from tests.daily.contest import DAY, TODAY, finish, page, ranks, start, store_deal

FIRST_ZONE, LAST_ZONE = "Pacific/Kiritimati", "Etc/GMT+12"  # UTC+14 and UTC−12
OPENING = datetime(2027, 3, 9, 10, tzinfo=UTC)
CLOSING = datetime(2027, 3, 11, 12, tzinfo=UTC)
SECOND, HOUR_MS = timedelta(seconds=1), 3_600_000


def test_each_zone_gets_the_deal_of_its_own_date(guest, clock):
    clock.move_to(datetime(2027, 3, 10, 11, tzinfo=UTC))
    days = [page(guest, zone=zone).context["day"] for zone in (LAST_ZONE, "UTC", FIRST_ZONE)]
    assert days == dates.open_days() == [TODAY - DAY, TODAY, TODAY + DAY]


def test_a_date_opens_at_midnight_in_utc_plus_14(guest, daily, clock):
    clock.move_to(OPENING - SECOND)
    refused = guest.post("/api/games", {"daily": str(TODAY)})
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "declined")
    assert refused.json()["game"] is None
    assert guest.get(f"/daily/{TODAY}").status_code == 404
    assert guest.client.post(f"/daily/{TODAY}/start").status_code == 400
    clock.move_to(OPENING)
    assert page(guest, zone=FIRST_ZONE).context["day"] == TODAY
    assert start(guest)["ranked"]


def test_a_date_closes_at_midnight_in_utc_minus_12(owner, stranger, daily, clock):
    clock.move_to(CLOSING - SECOND)
    assert page(owner, zone=LAST_ZONE).context["day"] == TODAY
    assert start(owner)["ranked"]
    clock.move_to(CLOSING)
    late = start(stranger)
    assert (late["ranked"], late["practice"]) == (False, True)


@pytest.mark.parametrize(
    ("zone", "midnight", "hours"),
    [
        ("America/New_York", "2027-03-14T05:00Z", 23),
        ("America/New_York", "2027-11-07T04:00Z", 25),
        ("America/Havana", "2027-03-13T05:00Z", 24),  # the next midnight never strikes
        ("America/Havana", "2027-03-14T05:00Z", 23),
        (FIRST_ZONE, "2027-03-09T10:00Z", 24),
        (LAST_ZONE, "2027-03-10T12:00Z", 24),
    ],
)
def test_the_countdown_ends_when_the_players_date_changes(guest, clock, zone, midnight, hours):
    clock.move_to(datetime.fromisoformat(midnight))
    first = page(guest, zone=zone).context
    assert first["until_tomorrow_ms"] == hours * HOUR_MS
    clock.shift(timedelta(hours=hours) - SECOND)
    assert page(guest).context["day"] == first["day"]
    clock.shift(SECOND)
    assert page(guest).context["day"] == first["day"] + DAY


def test_a_game_that_crosses_midnight_counts_for_the_date_it_was_dealt_for(owner, daily, clock):
    store_deal(TODAY + DAY)
    clock.move_to(datetime(2027, 3, 10, 23, 55, tzinfo=UTC))
    start(owner)
    clock.shift(timedelta(minutes=10))
    assert "You can still finish Wednesday’s deal" in page(owner).text
    assert finish(owner)["clock_ms"] == 600_000
    assert ranks(owner) == [(1, "owner")]
    next_day = page(owner).context
    assert (next_day["outcome"], next_day["table"].rows, next_day["streak"].current) == (
        "new",
        [],
        1,
    )


def test_an_attempt_left_unfinished_when_its_date_closes_is_a_loss(owner, daily, clock):
    start(owner)
    clock.move_to(CLOSING)
    assert page(owner, f"/daily/{TODAY}").context["outcome"] == "lost"
    assert Game.objects.counted().get().ending == "closed"


@pytest.mark.parametrize("day", ["0001-01-01", "2019-12-31", "2027-03-12", "9999-12-31"])
def test_a_date_out_of_range_is_refused_and_makes_no_deal(guest, day):
    assert guest.post("/api/games", {"daily": day}).json()["error"]["code"] == "declined"
    assert guest.get(f"/daily/{day}").status_code == 404
    assert not DailyDeal.objects.exists()


@pytest.mark.parametrize(
    "path",
    [
        "2027-02-30",
        "soon",
        "calendar/2027/4",
        "calendar/2026/13",
        "calendar/2019/12",
        "calendar/0/0",
    ],
)
def test_an_impossible_address_is_not_found(guest, path):
    assert guest.get(f"/daily/{path}").status_code == 404


def test_next_months_first_daily_leads_to_its_calendar(guest, clock):
    clock.move_to(datetime(2027, 3, 31, 12, tzinfo=UTC))
    store_deal(date(2027, 4, 1))
    assert 'href="/daily/calendar/2027/4"' in page(guest, "/daily/2027-04-01").text
    april = page(guest, "/daily/calendar/2027/4").text
    assert ('href="/daily/2027-04-01"' in april, "/daily/2027-04-02" in april) == (True, False)


def test_the_first_date_and_its_month_can_be_opened(guest):
    assert page(guest, "/daily/2020-01-01").context["day"] == date(2020, 1, 1)
    assert page(guest, "/daily/calendar/2020/1").context["earlier"] is None

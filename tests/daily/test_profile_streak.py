"""A profile's streak breaks when its player's own day ends, as the daily's page says it does."""

from datetime import timedelta

import pytest

from tests.daily.contest import NOON, page, win


@pytest.mark.parametrize(
    ("zone", "hours_left"), [("UTC", 36), ("Asia/Tokyo", 27), ("America/Los_Angeles", 44)]
)
def test_a_missed_day_breaks_the_streak_for_everyone_at_once(
    daily, owner, guest, clock, zone, hours_left
):
    def streaks():
        tiles = page(guest, "/players/owner").context["tiles"]
        return page(owner, "/daily/calendar").context["streak"].current, tiles[0].value

    owner.client.cookies["tz"] = zone
    win(owner)
    clock.move_to(NOON + timedelta(hours=hours_left, minutes=-1))
    assert streaks() == (1, 1)
    clock.shift(timedelta(minutes=1))
    assert streaks() == (0, 0)

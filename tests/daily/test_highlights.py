"""What the end screen and the result say of a daily."""

from tests.daily.contest import DAY, TODAY, enter, page, win
from tests.history.test_highlights import said


def test_a_rank_leads_unless_it_is_last_and_nobody_is_ahead_of_0_percent(member):
    first, second, last = map(member, ["first", "second", "last"])
    games = [enter(first, moves=30), enter(second, moves=31), enter(last, moves=32)]
    assert said(first, games[0].id)["daily_rank"] == "Top of the leaderboard"
    assert next(iter(said(second, games[1].id).values())) == "Rank 2 of 3"
    assert "daily_rank" not in said(last, games[2].id)
    assert "Ahead of 50%" in page(second).text
    assert "Ahead of" not in page(last).text


def test_a_guest_is_told_where_the_win_would_stand(guest, daily):
    assert said(guest, win(guest)["id"])["daily_rank"] == "That would top the leaderboard"


def test_an_assisted_daily_keeps_its_streak_but_has_no_rank_and_a_void_has_neither(member):
    player = member("player")
    enter(player, day=TODAY - DAY)
    game = enter(player, assisted=True)
    found = said(player, game.id)
    assert (found["daily_streak"], found.get("daily_rank")) == ("2 dailies in a row", None)
    game.void = True
    game.save()
    assert said(player, game.id) == {}

import re
from datetime import UTC, datetime

from django.utils import timezone

from games.daily import looks
from games.daily.record import streak_of
from games.models import Action, Game
from games.moderation.actions import Actor
from tests.daily.contest import DAY, TODAY, enter, page, player_of, start, store_deal, win


def won(visitor, *days_ago):
    return [enter(visitor, day=TODAY - back * DAY) for back in days_ago]


def streak(visitor):
    return streak_of(player_of(visitor))


def test_a_streak_holds_while_today_is_still_playable(owner, daily):
    won(owner, 1, 2)
    assert streak(owner) == (2, 2)
    start(owner)
    assert streak(owner) == (2, 2)
    win(owner)
    assert streak(owner) == (3, 3)


def test_a_loss_ends_a_streak_and_leaves_the_best(owner):
    won(owner, 1, 2)
    enter(owner, status="lost")
    assert streak(owner) == (0, 2)


def test_a_missed_date_ends_a_streak_and_practice_does_not_mend_it(owner):
    won(owner, 0, 1, 3, 4, 5)
    win(owner, store_deal(TODAY - 2 * DAY).date)
    assert streak(owner) == (2, 3)


def test_a_streak_does_not_break_at_utc_midnight(owner, clock):
    won(owner, 1)
    clock.move_to(datetime(2027, 3, 11, 1, tzinfo=UTC))
    with timezone.override("America/Los_Angeles"):
        assert streak(owner).current == 1
    assert streak(owner).current == 0


def test_a_game_in_play_over_midnight_holds_the_streak_until_its_date_closes(owner, daily, clock):
    won(owner, 1)
    start(owner)
    clock.move_to(datetime(2027, 3, 11, 1, tzinfo=UTC))
    assert streak(owner).current == 1
    clock.move_to(datetime(2027, 3, 11, 12, tzinfo=UTC))
    assert streak(owner).current == 0


def test_a_streak_follows_a_void_and_its_restoring_at_once(owner):
    middle = Game.objects.filter(id=won(owner, 0, 1, 2)[1].id)
    middle.update(void=True)
    assert streak(owner) == (1, 1)
    middle.update(void=False)
    assert streak(owner) == (3, 3)


def test_the_player_sees_why_their_result_was_voided(owner):
    enter(owner, void=True, void_reason="Played by a <program>.")
    response = page(owner)
    assert "Played by a &lt;program&gt;." in response.text
    assert not response.context["share"]


def test_the_calendar_shows_each_dates_result_and_links_no_future_date(owner, daily):
    won(owner, 5)
    enter(owner, day=TODAY - 4 * DAY, status="lost")
    win(owner, TODAY - 4 * DAY)
    win(owner, store_deal(TODAY - 3 * DAY).date)
    start(owner)
    response = page(owner, "/daily/calendar")
    squares = [square for week in response.context["weeks"] for square in week if square.game]
    assert [(s.day.day, s.outcome, s.game.practice) for s in squares] == [
        (5, "won", False),
        (6, "lost", False),
        (7, "won", True),
        (10, "playing", False),
    ]
    assert 'href="/daily/2027-03-01"' in response.text
    assert "/daily/2027-03-11" not in response.text


def test_the_calendar_marks_the_dates_that_can_still_be_ranked(owner, clock):
    def marked():
        text = page(owner, "/daily/calendar").text
        return re.findall(r'class="daily-square new open[^>]* id="day-2027-03-(..)', text)

    clock.move_to(datetime(2027, 3, 10, 11, tzinfo=UTC))
    assert marked() == ["09", "10"]
    won(owner, 0)
    assert marked() == ["09"]
    clock.move_to(datetime(2027, 3, 10, 12, tzinfo=UTC))
    assert marked() == []


def test_the_field_is_drawn_once_there_are_two_winners(owner, stranger):
    enter(owner)
    assert "The field against par" not in page(owner).text
    enter(stranger)
    assert "The field against par" in page(owner).text


def test_staff_who_have_seen_the_cards_are_promised_no_rank(staff, daily):
    assert "open for a ranked attempt" in page(staff).text
    looks.record(Action.LOOKS[0], TODAY, Actor(player_of(staff).user, ""))
    text = page(staff).text
    assert "You have seen these cards in the admin" in text
    assert "open for a ranked attempt" not in text

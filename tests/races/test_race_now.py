"""Race now: who is paired with whom, and what that does to a rating."""

import json
from datetime import timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.core.ratings import NEWCOMER, Rating, after
from games.models import ListedRacer, Player, Race, RatedRace
from games.models.moderation import Flag
from games.play.erasing import erase_account
from games.races.computers.levels import LEVELS
from games.races.constants import COUNTDOWN, WAIT_FOR_RACERS
from games.races.rated import ratings
from games.races.rated.pairing import SEARCH
from games.races.rated.report import Moment, lead_for_good
from tests.harness.visitors import Visitor, log_in, refusal
from tests.moderation.conftest import act as moderate
from tests.races.racing import (
    act,
    column,
    do,
    open_race,
    race_now,
    see,
    send_a_card_home,
    sit_down,
    win,
)

WINNER, LOSER = (round(each.points) for each in after(NEWCOMER, NEWCOMER, won=True))


def rating(visitor):
    return visitor.get("/api/stats").json()["race_rating"]


def report(visitor, race):
    return visitor.get(f"/api/races/{race['id']}/rating").json()


@pytest.fixture
def waiting(db, monkeypatch):
    """Has a new guest of a settled rating press Race now. Gives the guest and their race."""

    def press(points):
        visitor = Visitor()
        with monkeypatch.context() as patch:
            patch.setattr(ratings, "rating_of", lambda _player: Rating(points, 60))
            return visitor, race_now(visitor)

    return press


@pytest.fixture
def alone(clock):
    """Has a player get the cards against a computer."""

    def start(visitor):
        race = race_now(visitor)
        clock.shift(SEARCH + COUNTDOWN)
        sit_down(visitor, race)
        return race

    return start


@pytest.fixture
def duel(clock, owner, stranger):
    race, _same = race_now(owner), race_now(stranger)
    clock.shift(COUNTDOWN)
    for racer in owner, stranger:
        sit_down(racer, race)
    clock.shift(30)
    return race


def test_two_who_are_close_are_paired_at_once(clock, owner, guest):
    first, second = race_now(owner), race_now(guest)
    assert (first["status"], second["status"]) == ("waiting", "starting")
    assert first["id"] == second["id"] and column(second, "rating") == [1500, 1500]


def test_the_nearest_of_those_waiting_is_taken_and_both_lobbies_lead_to_the_race(clock, waiting):
    (_low, _), (high, its_lobby), (middle, lobby) = map(waiting, (1300, 1800, 1650))
    assert lobby["status"] == "waiting"
    clock.shift(SEARCH)
    race = see(middle, lobby)
    assert (race["status"], column(race, "rating")) == ("starting", [1800, 1650])
    assert race["id"] == its_lobby["id"] == see(high, lobby)["id"]
    assert middle.get(f"/races/{lobby['id']}", follow=True).status_code == 200


@pytest.mark.parametrize(("points", "level"), [(700, 1), (1500, 2), (LEVELS[4].points + 50, 4)])
def test_with_nobody_near_the_nearest_computer_races_within_ten_seconds(
    clock, waiting, points, level
):
    visitor, race = waiting(points)
    waiting(points + 900)
    clock.shift(SEARCH - timedelta(seconds=1))
    assert see(visitor, race)["status"] == "waiting"
    clock.shift(1)
    assert column(see(visitor, race), "computer") == [None, level]
    clock.shift(COUNTDOWN)
    assert sit_down(visitor, race)["difficulty"] == "medium"


def test_a_second_tap_leads_to_the_same_race_until_it_is_finished(clock, owner):
    race = race_now(owner)
    for pause in (timedelta(0), SEARCH, COUNTDOWN):
        clock.shift(pause)
        assert race_now(owner)["id"] == race["id"]
    sit_down(owner, race)
    assert race_now(owner)["id"] == race["id"] and Race.objects.count() == 1
    owner.do("resign")
    assert race_now(owner)["id"] != race["id"]


def test_nobody_is_paired_with_one_who_cancelled_or_walked_away(clock, owner, stranger, guest):
    do(owner, race_now(owner), "leave")
    left = race_now(stranger)
    assert left["status"] == "waiting"
    clock.shift(20)
    assert race_now(guest)["status"] == see(owner, left)["status"] == "waiting"
    assert rating(owner) == rating(stranger) == 1500


def test_nobody_can_arrange_a_rated_race(clock, owner, stranger):
    race = race_now(owner)
    assert refusal(act(stranger, race, "join")) == (400, "declined")
    for action in ("start", "sit-out", "end", "computers"):
        assert refusal(act(owner, race, action, computers=[1])) == (403, "forbidden")
    assert race["id"] not in stranger.get("/races").text


def test_a_race_that_a_player_set_up_moves_no_rating_and_is_not_screened(run, owner, alone):
    run(open_race(owner, computers=[5]), owner)
    win(owner)
    assert rating(owner) == 1500
    alone(owner)
    win(owner)
    housekeeping.tidy()
    assert [flag.game_id for flag in Flag.objects.all()] == [owner.game["id"]]


def test_the_winner_gains_at_once_and_both_are_told_where_it_turned(clock, duel, owner, stranger):
    assert report(owner, duel) == {"pending": True}
    win(owner)
    won = report(owner, duel)
    assert (won["rating"], won["change"], won["won"]) == (WINNER, WINNER - 1500, True)
    assert won["provisional"] and won["story"].startswith("You took the lead for good at 0:30")
    assert (rating(owner), rating(stranger)) == (WINNER, 1500)
    clock.shift(5)
    win(stranger)
    lost = report(stranger, duel)
    assert lost["story"] == "owner took the lead for good at 0:30, while you were on move 1."
    assert (lost["rating"], lost["review"]) == (LOSER, f"/games/{stranger.game['id']}#1")
    assert (
        json.loads(stranger.get("/history/export.json").getvalue())["races"][0]["rating"] == LOSER
    )
    assert refusal(act(owner, duel, "rematch")) == (400, "declined")


def test_a_narrow_loss_is_put_down_to_a_longer_pause(clock, duel, owner, stranger):
    send_a_card_home(stranger)
    move = stranger.game["moves"] + 1
    clock.shift(40)
    win(owner)
    clock.shift(3)
    win(stranger)
    assert report(stranger, duel)["story"] == f"You lost by 0:03, and move {move} alone took 0:43."


def test_a_lead_that_was_given_back_is_not_the_one_that_won():
    winner = [Moment(0, 0, 0), Moment(10, 4, 1), Moment(30, 9, 2), Moment(50, 52, 3)]
    loser = [Moment(0, 0, 0), Moment(20, 4, 1), Moment(60, 52, 2)]
    assert lead_for_good(winner, loser) == 30


def test_leaving_is_a_loss_even_from_the_lead(clock, duel, owner, stranger):
    send_a_card_home(owner)
    owner.do("resign")
    assert report(owner, duel)["story"] == "You left at 0:30, so the race is lost."
    win(stranger)
    assert (rating(owner), rating(stranger)) == (LOSER, WINNER)


def test_walking_away_is_a_loss_that_needs_no_visit(clock, alone, owner):
    alone(owner)
    clock.shift(timedelta(minutes=15))
    housekeeping.tidy()
    expected = after(NEWCOMER, LEVELS[2].rating, won=False)[0]
    assert RatedRace.objects.get().rating == expected.points


def test_at_the_time_limit_more_cards_home_win(clock, duel, owner, stranger):
    send_a_card_home(stranger)
    clock.shift(timedelta(minutes=15))
    assert (rating(stranger), rating(owner)) == (WINNER, LOSER)


def test_a_race_whose_opponent_never_came_is_not_rated(clock, owner, stranger):
    race, _same = race_now(owner), race_now(stranger)
    clock.shift(COUNTDOWN)
    sit_down(owner, race)
    win(owner)
    assert report(owner, race) == {"pending": True}
    clock.shift(WAIT_FOR_RACERS)
    assert report(owner, race)["story"] == "You had no opponent. The race is not rated."
    assert rating(owner) == rating(stranger) == 1500


def test_a_void_takes_a_race_out_of_one_rating_until_it_is_restored(duel, owner, stranger, staff):
    win(owner)
    stranger.do("resign")
    assert (rating(owner), rating(stranger)) == (WINNER, LOSER)
    for action, expected in (("void", 1500), ("restore", WINNER)):
        moderate(staff, f"games/game/{owner.game['id']}/{action}")
        assert (rating(owner), rating(stranger)) == (expected, LOSER)


def test_deleting_an_account_takes_back_nothing_that_it_won(duel, owner, stranger):
    win(owner)
    win(stranger)
    erase_account(Player.objects.get(user__username="owner").user)
    assert rating(stranger) == LOSER


def test_a_login_counts_both_players_races_in_order(clock, alone, owner, guest):
    expected = NEWCOMER
    for racer, won in ((guest, True), (owner, False)):
        alone(racer)
        win(racer) if won else racer.do("resign")
        expected = after(expected, LEVELS[2].rating, won=won)[0]
    log_in(guest)
    assert rating(owner) == rating(guest) == round(expected.points)


def test_a_race_against_oneself_stops_counting_at_the_login(clock, owner, guest):
    race, _same = race_now(owner), race_now(guest)
    clock.shift(COUNTDOWN)
    for racer in owner, guest:
        sit_down(racer, race)
    win(owner)
    assert rating(owner) == WINNER
    log_in(guest)
    assert rating(owner) == 1500 and not RatedRace.objects.exists()


def test_a_rating_is_provisional_and_unlisted_until_enough_races(alone, owner, guest, monkeypatch):
    monkeypatch.setattr(ratings, "PROVISIONAL_RACES", 2)
    assert "Race rating" not in owner.get("/stats").text + guest.get("/players/owner").text
    for is_provisional in (True, False):
        alone(owner)
        owner.do("resign")
        for page in (owner.get("/stats").text, guest.get("/players/owner").text):
            assert str(rating(owner)) in page and ("provisional" in page) == is_provisional
        assert ListedRacer.objects.exists() != is_provisional


def test_the_best_are_listed_once_five_accounts_are_in_good_standing(guest, django_user_model):
    users = [django_user_model.objects.create(username=f"racer{n}") for n in range(5)]
    for number, user in enumerate([*users, None]):
        player = Player.objects.create(user=user)
        ListedRacer.objects.create(player=player, rating=1600 + number, races=10)
    page = guest.get("/races").text
    assert page.index("racer4") < page.index("racer0") and "1605" not in page
    django_user_model.objects.filter(username="racer4").update(is_active=False)
    assert "racer0" not in guest.get("/races").text

"""The coach's page and routes, as players meet them."""

import json
from datetime import timedelta
from random import Random

import pytest

from games.coach import studied
from games.models import Game, Mistake, Study
from tests.coach import players
from tests.daily import contest
from tests.harness.visitors import PASSWORD, log_in, refusal
from tests.history.seeding import finished, player_of
from tests.model.pages import Page
from tests.races import racing
from tests.tournaments import entering


def coach(visitor):
    return visitor.get("/api/coach").json()


def games_shown(visitor):
    return [game["id"] for game in coach(visitor)["games"]]


def accuracy(visitor, game_id):
    return visitor.get(f"/api/games/{game_id}/accuracy").json()["accuracy"]


def page(visitor):
    return Page(visitor.get("/coach").text)


def export(visitor):
    return json.loads(visitor.get("/history/export.json").getvalue()).get("studies")


def half_right(visitor):
    """Two choices in deal 1: a mistake that is undone, and then a best move."""
    visitor.deal(deal=1)
    visitor.play("4e")
    visitor.do("undo")
    visitor.play(racing.winning_moves(visitor.game)[0])
    return visitor.do("resign")["id"]


def one_move(visitor, **order):
    visitor.deal(**order)
    visitor.play("1e")
    return visitor.do("resign")["id"]


def career(mistakes, status="won", difficulty="medium", habit="missed_build"):
    """Studied games of 20 choices for the owner, with that many mistakes in each."""
    for number, count in enumerate(mistakes, 1):
        game = finished(player_of("owner"), number, status, about={"difficulty": difficulty})
        Study.objects.create(game=game, choices=20, mistakes=count)
        Mistake.objects.bulk_create(
            Mistake(game=game, version=n, board=game.board, move="1e", habit=habit, cost=1)
            for n in range(count)
        )


def test_a_newcomer_is_told_how_many_games_it_needs_and_nothing_is_stored(guest):
    assert coach(guest) == coach(guest) | {"pending": 0, "games": [], "habits": []}
    assert "5 are enough to look for habits" in page(guest).text
    assert "sessionid" not in guest.client.cookies


def test_an_undone_mistake_counts_against_accuracy(guest):
    game = half_right(guest)
    assert coach(guest)["games"] == [{"id": game, "accuracy": 0.5}]
    assert accuracy(guest, game) == 0.5
    text = page(guest).text
    assert "Your last game 50%" in text
    assert "Finish 4 more games" in text
    assert "19 more games will show" in text


def test_the_chart_appears_with_the_second_game(guest):
    half_right(guest)
    assert page(guest).part("trend").rows() == []
    players.play_through(guest, players.play(players.PERFECT, 2, Random(1)))
    assert page(guest).part("trend").rows() == [[1, "50%"], [2, "100%"]]


def test_only_counted_unassisted_final_games_have_an_accuracy(guest):
    counted, practice = one_move(guest, deal=1), one_move(guest, deal=1)
    unwinnable = one_move(guest, deal=465)
    guest.deal(deal=2)
    guest.do("hint")
    guest.play("1e")
    assisted = guest.do("resign")["id"]
    guest.deal(deal=3)
    in_play = guest.play("1e")["id"]
    assert (games_shown(guest), coach(guest)["pending"]) == ([counted], 0)
    assert [accuracy(guest, each) for each in (practice, unwinnable, assisted)] == [None] * 3
    assert refusal(guest.get(f"/api/games/{in_play}/accuracy")) == (400, "not_final")


def test_a_habit_is_shown_with_its_cost_a_position_and_a_lesson(guest):
    for number in range(1, 6):
        players.play_through(guest, players.play(players.Style("missed_build"), number, Random(1)))
    first = coach(guest)["habits"][0]
    assert first == {
        "key": "missed_build",
        "count": Mistake.objects.filter(habit=first["key"]).count(),
    }
    shown = page(guest)
    assert "Missing a build It " in shown.part("habits").text
    assert 'class="example"' in shown.html


def test_it_is_private_even_from_staff(owner, stranger, staff, guest):
    game = half_right(owner)
    assert 'id="accuracy"' in owner.get(f"/games/{game}").text
    for other in stranger, staff, guest:
        assert refusal(other.get(f"/api/games/{game}/accuracy")) == (404, "not_found")
        assert 'id="accuracy"' not in other.get(f"/games/{game}").text
        assert games_shown(other) == []


def test_a_void_takes_a_game_out_and_restoring_it_brings_it_back(owner, staff):
    game = half_right(owner)
    for verb, expected in ("void", []), ("restore", [game]), ("void", []):
        staff.client.post(f"/admin/games/game/{game}/{verb}/", {"reason": "A test."})
        assert games_shown(owner) == expected


def test_a_login_brings_the_guests_studies_but_not_of_a_deal_played_twice(guest, owner):
    first = one_move(owner, deal=1)
    one_move(guest, deal=1)
    second = one_move(guest, deal=2)
    assert len(games_shown(guest)) == 2
    log_in(guest)
    assert games_shown(guest) == [first, second]


def test_studies_are_exported_and_erased_with_their_player(owner):
    game = half_right(owner)
    coach(owner)
    ((exported, choices, (mistake,)),) = (study.values() for study in export(owner))
    assert (exported, choices, mistake["move"], mistake["version"]) == (game, 2, "4e", 1)
    owner.client.post("/accounts/delete/", {"password": PASSWORD})
    assert (Study.objects.count(), Mistake.objects.count()) == (0, 0)


def test_it_says_nothing_of_a_daily_until_its_date_has_closed(owner, time_machine):
    time_machine.move_to(contest.NOON)
    contest.store_deal(contest.TODAY)
    game = one_move(owner, daily=contest.TODAY.isoformat())
    assert (games_shown(owner), coach(owner)["pending"]) == ([], 0)
    studied.lift_secrets()
    assert (accuracy(owner, game), export(owner)) == (None, None)
    assert "1 game is left out until its contest is over" in page(owner).text

    time_machine.shift(timedelta(days=2))
    assert (games_shown(owner), len(export(owner))) == ([game], 1)
    studied.lift_secrets()
    assert not Study.objects.get().secret


def test_it_says_nothing_of_a_race_while_another_is_racing(owner, stranger, time_machine):
    time_machine.move_to(contest.NOON)
    race = racing.open_race(owner, stranger)
    racing.do(owner, race, "start")
    time_machine.shift(timedelta(seconds=20))
    for racer in owner, stranger:
        racing.sit_down(racer, race)
    game = racing.win(owner)["id"]
    assert (games_shown(owner), accuracy(owner, game)) == ([], None)
    stranger.do("resign")
    assert (games_shown(owner), accuracy(owner, game)) == ([game], 1)


def test_it_says_nothing_of_a_tournament_until_it_is_over(owner, time_machine):
    time_machine.move_to(contest.NOON)
    game = entering.win(owner, entering.make(owner))["id"]
    assert (games_shown(owner), accuracy(owner, game), export(owner)) == ([], None, None)
    time_machine.shift(timedelta(days=2))
    assert games_shown(owner) == [game]


def test_the_last_ten_are_set_against_the_ten_before(owner):
    career([8, 10] * 5 + [2, 4] * 5)
    shown = page(owner)
    assert "last 10 games 85% The 10 before 55% You have improved." in shown.text
    assert "Missing a build Fading It wasted 120 moves." in shown.text


def test_old_games_say_nothing_of_habits(owner):
    career([5] * 5 + [0] * 30)
    assert (len(games_shown(owner)), coach(owner)["habits"]) == (35, [])
    assert "No mistake comes up often enough" in page(owner).text


@pytest.mark.parametrize(
    ("mistakes", "status", "difficulty", "lessons_done", "step"),
    [
        (1, "won", "medium", 0, "Try hard deals"),
        (0, "won", "expert", 0, "Keep playing"),
        (8, "lost", "hard", 0, "Build down in suit"),
        (8, "lost", "hard", 255, "Try medium deals"),
        (8, "lost", "easy", 255, "watch for just this: “Missing a build”"),
    ],
)
def test_there_is_one_next_step(owner, mistakes, status, difficulty, lessons_done, step):
    career([mistakes] * 5, status, difficulty)
    player = player_of("owner")
    player.preferences = {"lessons": lessons_done}
    player.save()
    shown = page(owner).part("next-step")
    assert (step in shown.text, shown.html.count('class="button')) == (True, 1)


def test_the_page_asks_no_more_of_the_database_for_more_games(owner, django_assert_max_num_queries):
    career([2] * 60)
    assert Game.objects.count() == 60
    with django_assert_max_num_queries(25):
        page(owner)

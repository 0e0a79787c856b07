"""What the end screen says went well."""

from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from tests.history import scripts
from tests.history.seeding import career, finished


def said(visitor, game_id):
    reply = visitor.get(f"/api/games/{game_id}/highlights").json()
    return {each["kind"]: each["text"] for each in reply["highlights"]}


@pytest.fixture
def next_game(owner, player):
    """Stores a result a minute after the last, and returns its highlights."""
    numbers, start = count(1), timezone.now() - timedelta(days=1)

    def store(status="won", grade="easy", **fields):
        number = next(numbers)
        at = start + timedelta(minutes=number)
        game = finished(player, number, status, at=at, about={"difficulty": grade}, **fields)
        return said(owner, game.id)

    return store


def test_a_played_win_has_highlights_once_it_is_stored_and_only_for_its_player(owner, guest):
    game = owner.deal(**scripts.AT_PAR.keys)
    path = f"/api/games/{game['id']}/highlights"
    assert owner.get(path).json() == {"final": False, "highlights": []}
    owner.play(scripts.AT_PAR.moves)
    first = {"kind": "first_win", "text": "Your first win", "value": None}
    assert owner.get(path).json() == {"final": True, "highlights": [first]}
    assert guest.get(path).status_code == 404
    scripts.play(owner, scripts.ANOTHER_WIN)
    assert said(owner, owner.game["id"])["streak"] == "2 wins in a row, your best yet"
    assert said(owner, game["id"]) == {"first_win": "Your first win"}


def test_a_record_must_be_beaten_not_matched(next_game):
    next_game(), next_game(), next_game("lost")
    assert next_game() == {}
    assert next_game() == {"streak": "2 wins in a row"}
    assert next_game(clock_ms=59_000) == {
        "best_time": "Your fastest win: 0:59",
        "streak": "3 wins in a row, your best yet",
    }


def test_each_first_is_said_once(next_game):
    next_game(undos=1)
    found = next_game(grade="expert", moves=25)
    assert list(found) == ["first_at_grade", "first_at_par", "first_clean", "streak"]
    assert found["first_at_grade"] == "Your first expert win"
    assert list(next_game(grade="expert", moves=25)) == ["streak"]


def test_an_assisted_win_sets_no_record_but_counts_as_it_does_in_statistics(next_game):
    next_game(undos=1)
    assert list(next_game(grade="expert", moves=25, clock_ms=1, assisted=True)) == ["streak"]
    assert next_game(grade="expert")["first_at_grade"] == "Your first unaided expert win"


@pytest.mark.parametrize("mark", ["practice", "void"])
def test_a_game_outside_statistics_earns_nothing_and_spoils_nothing(next_game, mark):
    assert next_game(**{mark: True}) == {}
    assert next_game() == {"first_win": "Your first win"}


def test_the_figures_agree_with_statistics(owner, player):
    career(player, 60)
    finished(player, 1)
    game = finished(player, 2, clock_ms=5000)
    reply = owner.get(f"/api/games/{game.id}/highlights").json()
    values = {each["kind"]: each["value"] for each in reply["highlights"]}
    stats = owner.get("/api/stats").json()
    assert values["streak"] == stats["current_streak"]
    assert values["best_time"] == stats["best_time_ms"]

"""Logins, bans, voids, anonymity and deletion."""

import pytest
from django.contrib.auth import get_user_model

from eightoff_site.ops import housekeeping
from games.challenges.results import ANY_NAME
from games.core import live
from games.models import Challenge, ChallengeNotice, Game, Player
from games.play.erasing import erase_account
from tests.challenges.playing import answer, give_up, results, send, start, text_of
from tests.harness.visitors import log_in


def user(name):
    return get_user_model().objects.get(username=name)


def test_a_guests_attempt_and_challenge_come_along_at_login(challenge, guest, stranger, member):
    start(guest, challenge)
    give_up(guest)
    passed_on, third = send(guest, name="Kit"), member("third")
    start(third, passed_on)
    give_up(third)
    stranger.get("/")
    log_in(guest, "stranger")
    assert results(stranger, challenge, "name", "you") == [("owner", False), ("stranger", True)]
    assert "has answered your challenge" in text_of(stranger, "/friends")


@pytest.mark.parametrize("account_ends_first", [True, False])
def test_of_two_attempts_the_one_that_ended_first_stands(
    challenge, guest, stranger, account_ends_first
):
    first, second = (stranger, guest) if account_ends_first else (guest, stranger)
    start(second, challenge)
    start(first, challenge)
    give_up(first, 2)
    give_up(second, 3)
    log_in(guest, "stranger")
    assert results(guest, challenge, "name", "rank", "moves")[1:] == [("stranger", 2, 2)]
    assert Game.objects.get(id=second.game["id"]).practice


def test_a_sender_who_answered_as_a_guest_is_listed_once(challenge, guest):
    start(guest, challenge)
    log_in(guest, "owner")
    assert results(guest, challenge, "name", "sender") == [("owner", True)]
    assert guest.state()["practice"]
    assert not ChallengeNotice.objects.exists()


def test_an_anonymous_sender_is_named_nowhere(challenge, stranger):
    Player.objects.update(anonymous=True)
    start(stranger, challenge)
    give_up(stranger)
    page, api = f"/challenges/{challenge}", f"/api/challenges/{challenge}"
    for path in page, f"{page}/compare", api, f"{api}/ghost", "/challenges":
        assert "owner" not in text_of(stranger, path)
    assert results(stranger, challenge, "name") == ["Anonymous", "stranger"]


@pytest.mark.parametrize("removal", ["ban", "void", "deletion"])
def test_a_removed_sender_leaves_the_others_their_table(challenge, stranger, removal):
    start(stranger, challenge)
    if removal == "ban":
        get_user_model().objects.filter(username="owner").update(is_active=False)
    elif removal == "void":
        Game.objects.filter(status="won").update(void=True)
    else:
        erase_account(user("owner"))
    assert stranger.get(f"/api/challenges/{challenge}/ghost").json() == {"ghost": None}
    give_up(stranger)
    assert results(stranger, challenge, "rank", "name") == [(1, "stranger")]
    for path in f"/challenges/{challenge}", "/challenges":
        assert "owner" not in text_of(stranger, path)


def test_a_challenge_goes_with_its_last_player(challenge, stranger, guest):
    answer(stranger, challenge)
    erase_account(user("stranger"))
    assert results(guest, challenge, "name") == ["owner"]
    erase_account(user("owner"))
    assert guest.get(f"/challenges/{challenge}").status_code == 404
    housekeeping.tidy()
    assert not Challenge.objects.exists()


def test_voiding_the_game_that_was_sent_nudges_its_table(
    challenge, owner, staff, monkeypatch, django_capture_on_commit_callbacks
):
    heard = []
    monkeypatch.setattr(live, "announce", lambda *topics: heard.extend(topics))
    with django_capture_on_commit_callbacks(execute=True):
        staff.client.post(f"/admin/games/game/{owner.game['id']}/void/", {"reason": "A solver"})
    assert ANY_NAME in heard

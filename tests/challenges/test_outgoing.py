"""A deal played as a challenge to one player, and the finished games on offer to send them."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps

from games.models import Challenge, Game
from games.play.lookup import end_overdue_games
from tests.challenges.playing import give_up, start, text_of
from tests.history import scripts
from tests.moderation.conftest import resigned

TO_STRANGER = "/challenges/new?to=stranger"
ARRIVED, UNSENT = "has sent you a challenge", "Not sent yet"


@pytest.fixture
def game(owner, stranger):
    """The id of the owner's new game for the stranger."""
    stranger.get("/")
    owner.game = owner.get(f"/api{owner.client.post(TO_STRANGER).url}").json()["game"]
    return owner.game["id"]


def move(visitor):
    return visitor.play(next(iter(visitor.game["legal"])))


def delivery(visitor, game):
    found = visitor.get(f"/api/challenges/outgoing/{game}").json()
    return found["to"], found["url"]


def cancel(visitor, game):
    return visitor.post(f"/api/challenges/outgoing/{game}/cancel", {})


@pytest.mark.parametrize("moves", [0, 1])
def test_new_game_leaves_it_open_and_listed_as_unsent(game, owner, stranger, moves):
    waiting = move(owner) if moves else owner.game
    owner.deal(deal=2, replaces=game)
    assert not Game.objects.get(id=game).final
    assert not waiting["replaceable"]
    assert ARRIVED not in text_of(stranger, "/friends")
    for path in "/challenges", "/races":
        page = text_of(owner, path)
        assert UNSENT in page
        assert f'href="/games/{game}"' in page
        assert UNSENT not in text_of(stranger, path)


def test_one_that_an_earlier_release_dealt_stays_open_too(game, owner, challenge):
    Game.objects.update(terms=None)
    import_module("games.migrations.0018_outgoing_challenges").mark(apps, None)
    assert [each.id for each in Game.objects.exclude(terms=None)] == [game]
    owner.deal(deal=2, replaces=game)
    assert not Game.objects.get(id=game).final


def test_its_sender_is_told_when_it_has_gone(game, owner, stranger):
    move(owner)
    assert delivery(owner, game) == ("stranger", None)
    owner.do("resign")
    address = Challenge.objects.get().get_absolute_url()
    assert delivery(owner, game) == ("stranger", address)
    assert ARRIVED in text_of(stranger, "/friends")
    assert UNSENT not in text_of(owner, "/challenges")
    assert "To <bdi>stranger</bdi>" in text_of(owner, "/challenges")
    for path in address, f"/games/{game}":
        assert "Sent to <bdi>stranger</bdi>." in text_of(owner, path)
        assert "Sent to" not in text_of(stranger, path)


def test_one_resigned_without_a_move_is_not_said_to_have_gone(game, owner):
    owner.do("resign")
    assert delivery(owner, game) == ("stranger", None)
    assert owner.get("/challenges").context["items"] == []


def test_one_left_for_a_month_is_not_sent_unasked(game, owner, stranger, time_machine):
    move(owner)
    time_machine.move_to(Game.objects.get(id=game).deadline + timedelta(hours=1))
    end_overdue_games()
    assert ARRIVED not in text_of(stranger, "/friends")
    owner.client.post(TO_STRANGER, {"game": game})
    assert ARRIVED in text_of(stranger, "/friends")


def test_cancelling_leaves_an_ordinary_game(game, owner, stranger):
    move(owner)
    for _tap in range(2):
        assert cancel(owner, game).status_code == 200
    assert UNSENT not in text_of(owner, "/challenges")
    assert owner.state()["replaceable"]
    owner.do("resign")
    assert ARRIVED not in text_of(stranger, "/friends")


def test_only_its_sender_can_ask_or_cancel_and_only_until_it_has_gone(game, owner, stranger):
    assert stranger.get(f"/api/challenges/outgoing/{game}").status_code == 404
    assert cancel(stranger, game).status_code == 404
    move(owner)
    owner.do("resign")
    assert cancel(owner, game).json()["error"]["code"] == "finished"
    assert ARRIVED in text_of(stranger, "/friends")


def test_cancel_leaves_an_attempt_at_another_players_challenge_alone(challenge, stranger):
    attempt = start(stranger, challenge)["id"]
    cancel(stranger, attempt)
    assert stranger.state()["challenge"] == challenge


def test_the_offer_leaves_out_practice_and_deals_that_the_friend_has_played(owner, stranger):
    def offered(address):
        return {game.id for game, _score in owner.get(address).context["games"]}

    fresh, known = resigned(owner, 2).id, scripts.play(owner, scripts.AT_PAR)["id"]
    assert resigned(owner, 2).practice
    owner.deal(deal=1)
    begun = give_up(owner)["id"]
    resigned(stranger, scripts.AT_PAR.deal)
    stranger.deal(deal=1)
    move(stranger)
    assert offered(TO_STRANGER) == {fresh}
    assert "are left out" in text_of(owner, TO_STRANGER)
    owner.client.post(TO_STRANGER, {"game": fresh})
    assert offered(TO_STRANGER) == set()
    assert offered("/challenges/new") == {fresh, known, begun}

"""A resignation that waited on one device, while another played on."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import Game
from games.moderation.verify import audit
from tests.challenges import playing as challenges
from tests.daily.contest import NOON, TODAY, store_deal
from tests.harness.visitors import command
from tests.puzzles.solving import right_moves, shipped_id
from tests.races import racing


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture(params=["ladder", "daily", "race", "challenge", "puzzle"])
def contest(request, clock, owner, stranger):
    """The state of a contest that the owner has just been dealt."""
    match request.param:
        case "ladder":
            return owner.deal(ladder=True)
        case "daily":
            store_deal(TODAY)
            return owner.deal(daily=TODAY.isoformat())
        case "race":
            race = racing.open_race(owner, stranger)
            racing.do(owner, race, "start")
            clock.shift(timedelta(seconds=10))
            return racing.sit_down(owner, race)
        case "challenge":
            stranger.deal(deal=1, autoplay=False)
            challenges.win(stranger)
            return owner.deal(challenge=challenges.send(stranger))
        case "puzzle":
            return owner.deal(puzzle=shipped_id(3))


def play_on(visitor):
    game = visitor.game
    moves = right_moves(game).split() if game["kind"] == "puzzle" else list(game["legal"])
    return visitor.play(moves[0])


def test_it_ends_a_contest_as_it_stands_when_it_arrives(contest, clock, owner):
    resignation = command(contest, "resign", ago_ms=60_000)
    clock.shift(timedelta(seconds=60))
    further = play_on(owner)

    for _ in "sent", "sent again":
        reply = owner.send(resignation)
        assert reply["error"] is None
        assert (reply["game"]["ending"], reply["game"]["final"]) == ("resigned", True)
        assert reply["game"]["version"] == further["version"] + 1
        assert reply["game"]["columns"] == further["columns"]
    game = Game.objects.get(id=contest["id"])
    assert game.ended_at == timezone.now()
    assert audit(game) == []


def test_it_takes_no_win_away(owner):
    resignation = command(owner.deal(ladder=True), "resign")
    racing.win(owner)
    reply = owner.send(resignation)
    assert (reply["error"]["code"], reply["game"]["status"]) == ("finished", "won")


@pytest.mark.parametrize("version", [-1, 2])
def test_it_must_name_a_version_that_the_game_has_had(owner, version):
    owner.deal(ladder=True)
    play_on(owner)
    assert owner.attempt("resign", version=version)["error"]["code"] == "stale"


def test_a_game_that_is_no_contest_goes_on(owner):
    resignation = command(owner.deal(deal=1), "resign")
    play_on(owner)
    reply = owner.send(resignation)
    assert (reply["error"]["code"], reply["game"]["final"]) == ("stale", False)

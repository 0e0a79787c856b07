"""A void or a restore that moves a player, while they have a rung in play."""

from games.models import Game
from games.moderation import actions
from tests.ladder.climbing import climb, decide, standing


def judge(judgement, game_id, admin_user):
    judgement(Game.objects.get(id=game_id), actions.Actor(admin_user, "A test."))


def test_a_game_for_a_rung_that_was_taken_away_goes_on_as_practice(owner, admin_user):
    wins = climb(owner, "WW")
    owner.play(next(iter(owner.deal(ladder=True)["legal"])))
    judge(actions.void, wins[0], admin_user)
    game = owner.state()
    assert (game["kind"], game["practice"], game["status"]) == ("ordinary", True, "playing")
    assert owner.deal(ladder=True)["rung"] == standing(owner)[0] == 2


def test_a_void_fall_puts_the_player_back_on_their_rung(owner, admin_user):
    fall = climb(owner, "WWL")[-1]
    assert owner.deal(ladder=True)["rung"] == 1
    judge(actions.void, fall, admin_user)
    assert owner.deal(ladder=True)["rung"] == 3


def test_a_void_that_leaves_the_rung_alone_leaves_the_game_too(owner, admin_user):
    old_win = climb(owner, "WLW")[0]
    game = owner.deal(ladder=True)
    judge(actions.void, old_win, admin_user)
    assert owner.deal(ladder=True)["id"] == game["id"]
    decide(game["id"], won=True)
    assert standing(owner) == (3, 3)

"""How players have fared on a deal."""

import pytest

from games.models import Deal, Game
from tests.harness.visitors import refusal
from tests.history.scripts import AT_PAR, TWO_OVER, play

PATH = f"/api/deals/{AT_PAR.deal}"


def counts(visitor, query=""):
    found = visitor.get(PATH + query).json()
    assert found.keys() == {"players", "won", "best_moves"}
    return tuple(found.values())


def lose(visitor, **keys):
    visitor.deal(deal=AT_PAR.deal, **keys)
    visitor.play("3h")
    return visitor.do("resign")


def test_a_deal_that_nobody_has_played_has_no_counts_and_is_not_stored(guest):
    assert counts(guest) == (0, 0, None)
    assert not Deal.objects.exists()


def test_each_players_counted_game_counts_and_the_best_is_unassisted(guest, owner, stranger):
    play(owner, TWO_OVER)
    play(owner, AT_PAR)  # practice
    stranger.deal(**AT_PAR.keys)
    stranger.do("light", on=True)
    stranger.play(AT_PAR.moves)
    guest.deal(deal=AT_PAR.deal)
    guest.play("3h")
    assert counts(guest) == (2, 2, 22)
    guest.do("resign")
    assert counts(guest) == (3, 2, 22)
    assert counts(owner, "?others=1") == (2, 1, None)


def test_each_set_of_rules_has_its_own_counts(guest, owner):
    lose(guest, cells=6)
    lose(owner, cells=6, any_card=True)
    assert counts(guest) == (0, 0, None)
    for query in ("?cells=6", "?cells=6&any_card=false", "?cells=6&any_card=1"):
        assert counts(guest, query) == (1, 0, None)


def test_a_void_or_a_ban_takes_a_result_out(guest, owner, stranger, django_user_model):
    best = play(owner, AT_PAR)
    play(stranger, TWO_OVER)
    Game.objects.filter(id=best["id"]).update(void=True)
    assert counts(guest) == (1, 1, 22)
    django_user_model.objects.filter(username="stranger").update(is_active=False)
    assert counts(guest) == (0, 0, None)


def test_a_review_tells_of_others_only_when_there_are_any(owner, stranger, guest):
    review = f"/games/{play(owner, TWO_OVER)['id']}"
    assert "Others:" not in owner.get(review).text
    lose(guest)
    assert "Others: 0 of 1 won." in owner.get(review).text
    play(stranger, AT_PAR)
    page = owner.get(review).text
    assert "Others: 1 of 2 won, the best in 20 moves." in page
    assert "stranger" not in page


@pytest.mark.parametrize("end", ["0", "2147483648", "1?cells=3", "1?cells=six", "1?any_card=maybe"])
def test_what_names_no_deal_is_refused(guest, end):
    assert refusal(guest.get(f"/api/deals/{end}")) == (400, "malformed")

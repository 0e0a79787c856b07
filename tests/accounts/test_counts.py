"""How many games the account's pages say that a player has."""

from tests.accounts.forms import sign_up
from tests.moderation.conftest import resigned
from tests.puzzles import solving


def test_sign_up_its_message_and_delete_count_the_same_games(guest):
    resigned(guest, 1)
    resigned(guest, 2)
    guest.deal(deal=3)
    solving.miss(guest)
    assert "Keep the 2 games you have played" in guest.get("/accounts/signup/").text
    sign_up(guest, "ada")
    page = guest.get("/accounts/delete/").text
    assert "The 2 games you played here are now in your account." in page
    assert "Download your 2 games first" in page


def test_delete_offers_the_export_to_a_player_with_puzzles_alone(owner):
    solving.miss(owner)
    assert "Download your data first" in owner.get("/accounts/delete/").text

"""Whole games, and the screens that end them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.conftest import PHONE
from tests.browser.network import Network
from tests.browser.table import Table
from tests.harness.reference import WINS

FIRST = WINS[0]
SHORTEST = min(WINS, key=lambda game: len(game["moves"]))


def expect_a_win(table, game):
    expect(table.page.get_by_role("heading", name="You won")).to_be_visible()
    stored = table.assert_matches_server()
    moves = sum(move[1] != "h" for move in game["moves"].split())
    assert (stored["status"], stored["final"], stored["moves"]) == ("won", True, moves)
    expect(table.page.locator("#moves")).to_have_text(str(moves))


def test_deal_1_is_won_with_the_mouse(page, site):
    table = Table.open(page, site, "/deal/1", autoplay=False).play(FIRST["moves"])
    expect_a_win(table, FIRST)
    site.wait_for_solver()
    over = table.stored["moves"] - 26
    expect(page.locator("#ending")).to_contain_text(f"{over} moves over par")
    expect(page.get_by_role("link", name="Review")).to_have_attribute("href", f"/games/{table.id}")


@pytest.mark.parametrize("by", ["finger", "taps"])
def test_a_game_is_won_by_touch_on_a_phone(new_page, site, by):
    path = f"/deal/{SHORTEST['deal']}"
    table = Table.open(new_page(**PHONE), site, path, autoplay=False, tap="choose")
    expect_a_win(table.play(SHORTEST["moves"], by=by), SHORTEST)
    assert table.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]


def test_a_game_is_won_by_keyboard_alone(page, site):
    table = Table.open(page, site, f"/deal/{SHORTEST['deal']}", autoplay=False)
    expect_a_win(table.play(SHORTEST["moves"], by="keys"), SHORTEST)
    expect(page.locator("#ending")).to_be_focused()


def test_a_loss_can_be_undone_and_then_made_final(page, site):
    table = Table.open(page, site, "/deal/16", autoplay=False).play(boards.LOSES_DEAL_16)
    ending = page.locator("#ending")
    expect(ending.get_by_role("heading", name="No moves left")).to_be_visible()
    assert table.assert_matches_server()["status"] == "lost"

    table.press("Undo")
    expect(ending).to_be_hidden()
    assert table.assert_matches_server()["status"] == "playing"

    table.press("Redo")
    game = table.id
    ending.get_by_role("button", name="Resign and review").click()
    expect(page).to_have_url(f"{site.url}/games/{game}")
    assert page.context.request.get(f"{site.url}/api/games/{game}").json()["game"]["final"]


def test_finish_is_offered_when_only_sending_home_remains(page, site):
    Table.open(page, site, autoplay=False)
    expect(page.get_by_role("button", name="Finish")).to_be_hidden()
    table = Table.deal(page, site, board=boards.ONLY_SENDING_HOME, autoplay=False)
    page.get_by_role("button", name="Finish").click()
    expect(page.get_by_role("heading", name="You won")).to_be_visible()
    assert table.assert_matches_server()["status"] == "won"


def test_the_cards_stream_home_once_the_win_is_stored_or_has_waited_enough(page, site):
    network = Network(page)
    page.clock.install()
    table = Table.deal(page, site, board=boards.ONE_MOVE_TO_WIN)
    network.block_http()
    network.spoil(mute=True)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    table.click("KS")
    assert table.position["foundations"]["S"] == 8
    assert table.piles["2"] == ["KS"]
    page.clock.resume()
    table.expect_card("KS", "hS")
    assert table.stored["status"] == "playing"
    network.allow_http()
    assert table.settle().stored["status"] == "won"


def test_the_end_screen_deals_again_in_the_midst_of_the_celebration(page, site):
    table = Table.deal(page, site, board=boards.ONE_MOVE_TO_WIN)
    won = table.id
    table.click("KS")
    page.locator("#ending").get_by_role("button", name="Next deal").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", won)
    expect(page.locator("#ending")).to_be_hidden()
    expect(page.locator(".wheeling")).to_have_count(0)
    expect(page).to_have_url(f"{site.url}/")
    assert table.assert_matches_server()["winnable"] is True


def test_every_face_shows_after_a_deal_that_a_move_cut_short(page, site):
    table = Table.open(page, site, "/deal/1", autoplay=False).play("4e", by="keys").rest()
    expect(page.locator(".face:visible")).to_have_count(52)
    table.assert_matches_server()


def test_resigning_asks_first(page, site):
    table = Table.open(page, site).play("4e")
    for answer, final in [("Keep playing", False), ("Resign", True)]:
        table.press("More")
        page.get_by_role("button", name="Resign", exact=True).click()
        # A click this soon, on a button this near, could be taken for half of a double tap.
        page.locator("#resign").get_by_role("button", name=answer).press("Enter")
        expect(page.locator("#ending")).to_be_visible(visible=final)
        assert table.settle().stored["final"] is final
    table.click("6D")
    assert table.assert_matches_server()["moves"] == 1


def test_undo_redo_and_restart_walk_the_same_line(page, site):
    table = Table.open(page, site)
    start = table.position
    middle = table.play("4e").position
    end = table.play("4f").position
    for control, position in [
        ("Undo", middle),
        ("Redo", end),
        ("Restart", start),
        ("Redo", middle),
    ]:
        table.press(control)
        table.assert_matches_server()
        assert table.position == position
    expect(page.locator("#clock")).to_have_text(re.compile(r"^\d+:(?!00)\d\d$"))

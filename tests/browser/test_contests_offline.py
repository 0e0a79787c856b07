"""A contest's result is the server's to give, however long the network is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.conftest import PHONE
from tests.browser.network import Network
from tests.browser.table import Table
from tests.browser.test_ladder import open_known_rung
from tests.harness.visitors import RemoteVisitor, command
from tests.puzzles.solving import right_moves, shipped_id
from tests.races import racing


@pytest.fixture
def page(new_page):
    return new_page(**PHONE, reduced_motion="reduce")


def play_elsewhere(table, site, moves):
    """As another device of the same player, which has the network."""
    for move in moves.split():
        message = command(table.stored, "move", move=move)
        assert table.post(site, f"/api/games/{table.id}/commands", message)["error"] is None


def cut_off(page):
    page.context.set_offline(True)
    expect(page.locator("#reconnecting")).to_be_visible()


def resign(table):
    table.press("More")
    table.page.get_by_role("button", name="Resign").click()
    table.page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")


def expect_waiting(page, words):
    expect(page.locator("#waiting")).to_contain_text(words, use_inner_text=True)
    expect(page.locator("#waiting")).to_be_visible()
    expect(page.locator("#ending")).to_be_hidden()


def test_a_losing_move_on_the_ladder_is_no_fall_until_the_server_has_it(page, site, axe):
    table = open_known_rung(page, site, 16)
    *opening, last = boards.LOSES_DEAL_16.split()
    for move in opening:
        table.play(move, by="keys").settle()
    cut_off(page)
    table.play(last, by="keys")
    expect_waiting(page, "your last move")
    page.wait_for_function("() => !document.getAnimations().length")
    assert axe(page) == []

    page.context.set_offline(False)
    expect(page.locator("#ending")).to_contain_text("Back to rung 1.")
    expect(page.locator("#waiting")).to_be_hidden()
    assert table.assert_matches_server()["ending"] == "stuck"


@pytest.mark.parametrize("own_move", ["", "1e"], ids=["alone", "behind a move"])
def test_a_resignation_waits_and_then_stands_though_another_device_played_on(page, site, own_move):
    table = open_known_rung(page, site, 1)
    cut_off(page)
    resign(table.play(own_move, by="keys"))
    expect_waiting(page, "your resignation")
    before = table.position
    table.click("2S")
    assert table.position == before

    play_elsewhere(table, site, "6e 6f")
    page.context.set_offline(False)
    expect(page.locator("#ending")).to_contain_text("You resigned.", use_inner_text=True)
    stored = table.assert_matches_server()
    assert (stored["ending"], stored["moves"]) == ("resigned", 2)


def test_a_result_still_waits_after_a_reload_and_on_a_line_that_only_seems_alive(page, site):
    network = Network(page)
    table = open_known_rung(page, site, 1)
    network.spoil(mute=True)
    network.block_http()
    resign(table)
    expect_waiting(page, "your resignation")
    page.route_web_socket("**/ws/**", lambda socket: None)
    page.reload()
    expect_waiting(page, "your resignation")
    network.allow_http()
    expect(page.locator("#ending")).to_contain_text("Back to rung 1.")


def test_a_race_that_is_won_offline_claims_no_place(page, site):
    rival = RemoteVisitor(site)
    race = racing.open_race(rival, name="Rival")
    Table(page).post(site, f"/api/races/{race['id']}/join", {"name": "Me"})
    page.goto(f"{site.url}/races/{race['id']}")
    racing.do(rival, race, "start")
    expect(page).to_have_url(re.compile("/games/"))
    table, strip = Table(page).settle(), page.locator("#strip-slot")
    *opening, last = racing.winning_moves(table.stored)
    table.play(" ".join(opening), by="keys").settle()
    expect(strip).to_contain_text("1 of 2")

    cut_off(page)
    table.play(last, by="keys")
    expect_waiting(page, "your last move")
    expect(strip).not_to_contain_text("of 2")

    racing.sit_down(rival, race)
    racing.win(rival)
    page.context.set_offline(False)
    expect(page.locator("#ending")).to_contain_text("Place 2 of 2")
    expect(strip).to_contain_text("2 of 2")


def test_a_puzzle_that_was_given_up_offline_stays_given_up(page, site):
    table = Table.open(page, site, f"/puzzles/{shipped_id(3)}").rest()
    move = right_moves(table.stored).split()[0]
    page.context.set_offline(True)
    table.play(move, by="keys").press("Solution")
    page.get_by_role("button", name="Show it").click()
    expect(page.locator("#table")).to_have_attribute("data-unanswered", "2")
    expect(page.locator("#missed")).to_be_hidden()

    play_elsewhere(table, site, move)
    page.context.set_offline(False)
    assert table.settle().stored["ending"] == "resigned"

"""A puzzle's moves wait in the same queue as the table's."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, block_sockets
from tests.browser.table import Table
from tests.browser.test_play_offline import kept, sign_up
from tests.harness.site import eventually
from tests.harness.visitors import PASSWORD
from tests.puzzles.solving import right_moves, shipped_id

PUZZLE = f"/puzzles/{shipped_id(3)}"


def state(page, site, game):
    return page.context.request.get(f"{site.url}/api/games/{game}").json()["game"]


def leave_a_move_waiting(page, site):
    """Commands are blocked until the network that this returns allows them."""
    block_sockets(page)
    network = Network(page)
    table = Table.open(page, site, PUZZLE).rest()
    network.block_http()
    table.play(right_moves(table.stored).split()[0], by="keys")
    expect(page.locator("#table")).to_have_attribute("data-unanswered", "1")
    return table.id, network


def leave_old_list(page, site, game, commands):
    """The browser's storage as release 1.1 left it."""
    page.goto(f"{site.url}/robots.txt")
    for key in kept(page, "game:") + kept(page, "move:"):
        page.evaluate("(key) => localStorage.removeItem(key)", key)
    page.evaluate("([k, v]) => localStorage[k] = v", [f"puzzle:{game}", json.dumps(commands)])


@pytest.mark.parametrize("path", ["/rules", "/", f"/puzzles/{shipped_id(4)}"])
def test_any_page_sends_a_puzzles_move_and_none_shows_that_puzzle(page, site, path):
    game, network = leave_a_move_waiting(page, site)
    page.goto("about:blank")
    network.allow_http()
    page.goto(site.url + path)
    eventually(lambda: not kept(page, "move:"))
    assert state(page, site, game)["moves"] == 1
    if path != "/rules":
        assert Table(page).settle().id != game


@pytest.mark.parametrize("from_old_release", [False, True])
def test_a_logout_sets_a_puzzles_move_aside_until_the_account_is_back(page, site, from_old_release):
    name = f"puzzler-{secrets.token_hex(3)}"
    sign_up(page, site, name)
    Table(page).settle()
    game, network = leave_a_move_waiting(page, site)
    if from_old_release:
        move = right_moves(state(page, site, game)).split()[0]
        leave_old_list(page, site, game, [{"id": "a", "version": 0, "do": "move", "move": move}])
    page.goto(f"{site.url}/accounts/logout/")
    page.get_by_role("button", name="Log out").click()
    eventually(lambda: Table(page).settle() and kept(page, "aside:"))
    assert [key for key in kept(page) if game in key] == []

    network.allow_http()
    page.goto(f"{site.url}/accounts/login/")
    page.locator("[name=login]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    Table(page).settle()
    eventually(lambda: state(page, site, game)["moves"] == 1)


@pytest.mark.parametrize(
    ("path", "first_stored_as", "moves"),
    [(PUZZLE, "a", 2), ("/rules", "a", 2), ("/", "another-device", 1)],
)
def test_a_list_left_by_release_1_1_is_taken_over(page, site, path, first_stored_as, moves):
    """Its first move is on the server: its own, whose answer was lost, or one that overtook it."""
    table = Table.open(page, site, PUZZLE)
    game = table.id
    first = {"id": "a", "version": 0, "do": "move", "move": right_moves(table.stored).split()[0]}
    reply = table.post(site, f"/api/games/{game}/commands", first | {"id": first_stored_as})
    second = {"id": "b", "version": 1, "do": "move", "move": right_moves(reply["game"]).split()[0]}
    leave_old_list(page, site, game, [first, second, {"id": "c", "version": 2, "do": "resign"}])
    page.goto(site.url + path)
    eventually(lambda: not kept(page, "puzzle:") + kept(page, "move:"))
    stored = state(page, site, game)
    assert (stored["ending"], stored["moves"]) == ("resigned", moves)
    assert kept(page, "stray:") == []


def test_two_tabs_of_a_puzzle_share_its_waiting_moves(page, site):
    other = Table.open(page.context.new_page(), site, PUZZLE).rest()
    table = Table.open(page, site, PUZZLE).rest()
    move = right_moves(table.stored).split()[0]
    page.context.set_offline(True)
    table.play(move, by="keys")
    expect(other.page.locator("#moves")).to_have_text("1/3")
    page.close()
    other.page.context.set_offline(False)
    assert other.assert_matches_server()["version"] == 1


def test_puzzles_do_not_pile_up_in_the_browser(page, site):
    games = [Table.open(page, site, path).id for path in ("/", PUZZLE, f"/puzzles/{shipped_id(4)}")]
    assert set(kept(page, "game:")) == {f"game:{games[0]}", f"game:{games[2]}"}


def test_a_page_of_results_is_drawn_again_once_waiting_moves_are_stored(page, site):
    block_sockets(page)
    network = Network(page)
    table = Table.open(page, site)
    network.block_http()
    game = table.play("1e", by="keys").id
    page.goto(f"{site.url}/history")
    with page.expect_event("load"):
        network.allow_http()
    assert state(page, site, game)["moves"] == 1

"""A move is never lost and never applied twice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, block_sockets
from tests.browser.table import Table
from tests.harness.reference import WINS
from tests.harness.site import eventually

OPENING = " ".join(WINS[0]["moves"].split()[:12])


def second_tab(table):
    tab = table.page.context.new_page()
    tab.goto(table.page.url)
    return Table(tab).settle()


@pytest.mark.parametrize("path", ["/", "/deal/1"])
def test_a_reload_finds_the_same_game_with_its_undo_history(page, site, path):
    table = Table.open(page, site, path)
    game, start = table.id, table.position
    moved = table.play("1e").settle().position
    page.reload()
    assert (table.settle().id, table.position) == (game, moved)
    table.press("Undo")
    assert table.settle().position == start


def test_play_carries_on_across_a_killed_server(page, own_site):
    table = Table.open(page, own_site, autoplay=False).play("8e 8f").settle()
    own_site.kill()
    expect(page.locator("#reconnecting")).to_be_visible()
    shown = table.play("8g 8k c8").position
    own_site.start()
    assert table.assert_matches_server()["version"] == 5
    assert table.position == shown
    expect(page.locator("#reconnecting")).to_be_hidden()
    assert table.play("g2").assert_matches_server()["version"] == 6


def test_two_tabs_stay_in_step(page, site):
    first = Table.open(page, site)
    second = second_tab(first)
    first.play("4e")
    second.expect_card("QS", "e")
    second.play("4f")
    first.expect_card("TH", "f")
    assert first.assert_matches_server()["moves"] == second.assert_matches_server()["moves"] == 2


def test_without_sockets_http_carries_the_game_and_the_heartbeat_keeps_tabs_in_step(page, site):
    block_sockets(page.context)
    network = Network(page)
    first = Table.open(page, site, autoplay=False)
    second = second_tab(first)
    assert first.play(OPENING).assert_matches_server()["version"] == 12
    assert {command["by"] for command in network.commands} == {"http"}
    expect(page.locator("#reconnecting")).to_be_hidden()
    eventually(lambda: second.position == first.position)


def test_a_fast_player_on_a_slow_link_loses_no_input(page, site):
    network = Network(page)
    table = Table.open(page, site)
    network.spoil(delay=300)
    page.keyboard.type("8e8f8g8kc8g2a2uurf3")
    shown = table.position
    stored = table.assert_matches_server()
    assert (stored["version"], stored["moves"], table.position) == (11, 7, shown)


def test_undo_redo_and_restart_show_at_once_even_after_a_press_too_many(page, site):
    network = Network(page)
    table = Table.open(page, site)
    network.block_http()
    network.spoil(mute=True)
    start, middle, end = table.position, table.play("4e").position, table.play("4f").position
    for keys, position in [("ru", middle), ("uuur", middle), ("rr", end)]:
        page.keyboard.type(keys)
        assert table.position == position
    table.press("Restart")
    assert table.position == start
    page.keyboard.type("r")
    assert table.position == middle
    network.allow_http()
    table.assert_matches_server()
    assert table.position == middle


@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_a_move_into_a_dead_socket_is_resent_and_applied_once(page, site, fault):
    network = Network(page)
    table = Table.open(page, site)
    network.spoil(**{fault: True})
    assert table.play("4e").assert_matches_server()["version"] == 1
    assert [command["by"] for command in network.commands][:2] == ["socket", "http"]
    assert len({command["id"] for command in network.commands}) == 1


@pytest.mark.parametrize("fault", ["mute", "deaf"])
def test_unanswered_moves_survive_a_reload(page, site, fault):
    network = Network(page)
    table = Table.open(page, site)
    network.block_http()
    network.spoil(**{fault: True})
    shown = table.play("4e 4f 4g").position
    page.reload()
    assert table.position == shown
    network.allow_http()
    assert table.assert_matches_server()["version"] == 3
    assert table.position == shown


@pytest.mark.parametrize(
    ("status", "body"),
    [
        (503, json.dumps({"error": {"code": "unavailable", "message": "Later."}})),
        (429, json.dumps({"error": {"code": "rate_limited", "message": "Later."}})),
        (502, "<h1>Bad gateway</h1>"),
    ],
)
def test_a_move_that_cannot_be_taken_yet_is_kept_and_sent_again(page, site, status, body):
    block_sockets(page)
    table = Table.open(page, site)
    page.route("**/commands", lambda route: route.fulfill(status=status, body=body))
    table.play("4e")
    expect(page.locator("#reconnecting")).to_be_visible()
    page.unroute("**/commands")
    assert table.assert_matches_server()["version"] == 1
    expect(page.locator("#reconnecting")).to_be_hidden()


def unaware_of(page, site, **command):
    """A table whose game has taken a command elsewhere, and which has not heard."""
    block_sockets(page)
    page.route("**/line", lambda route: route.abort())
    table = Table.open(page, site)
    table.post(site, f"/api/games/{table.id}/commands", {"id": "other", "version": 0, **command})
    return table


def test_a_move_that_another_device_overtook_goes_back_with_its_reason(page, site):
    table = unaware_of(page, site, do="move", move="1e")
    table.play("4f")
    page.unroute("**/line")
    expect(page.get_by_text("moved on from another device")).to_be_visible()
    assert table.assert_matches_server()["version"] == 1
    table.expect_card("QS", "4")


def test_a_move_stands_when_another_tab_has_only_changed_a_switch(page, site):
    table = unaware_of(page, site, do="autoplay", on=False)
    table.play("4f")
    page.unroute("**/line")
    assert table.assert_matches_server()["version"] == 2
    table.expect_card("QS", "f")


def test_a_game_that_is_no_longer_the_players_says_so(page, site):
    block_sockets(page)
    Table.open(page, site)
    page.context.clear_cookies(name="sessionid")
    expect(page.locator("#gone")).to_be_visible()


def test_a_guest_whose_session_is_lost_can_keep_the_moves_that_were_waiting(page, site):
    block_sockets(page)
    table, network = Table.open(page, site), Network(page)
    game = table.id
    network.block_http()
    mine = table.play("4e 4f").position
    page.context.clear_cookies(name="sessionid")
    network.allow_http()
    page.get_by_role("button", name="Keep mine as practice").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", game)
    assert (table.assert_matches_server()["moves"], table.position) == (2, mine)


def test_the_clock_stops_while_the_page_is_hidden(page, site):
    table = Table.open(page, site)
    for hidden in (False, True, False):
        page.evaluate(
            """(hidden) => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        eventually(lambda hidden=hidden: table.stored["clock_running"] is not hidden)


def test_the_first_deal_is_asked_for_again_until_it_comes(page, site):
    page.route("**/api/games", lambda route: route.abort(), times=2)
    assert Table.open(page, site).assert_matches_server()["deal"] == 1

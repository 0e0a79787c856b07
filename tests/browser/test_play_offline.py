"""Playing in a tunnel: nothing is dropped, and nothing is invented."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from games.engine import Card, Position
from tests.browser import boards
from tests.browser.table import Table
from tests.browser.tunnel import Tunnel
from tests.harness.reference import LOSSES, WINS
from tests.harness.site import eventually
from tests.harness.visitors import PASSWORD

LINE = WINS[0]["moves"].split()  # of deal 1, with autoplay off
DIVERGED = "moved on from another device"


@pytest.fixture
def tunnel(new_page, site):
    with Tunnel(site) as through:
        through.page = new_page(service_workers="allow", reduced_motion="reduce")
        yield through


def ready(tunnel, path="/deal/1", **preferences):
    """A table that has had the time to get ready for a tunnel."""
    table = Table.open(tunnel.page, tunnel, path, **preferences)
    tunnel.page.wait_for_function("() => navigator.serviceWorker.controller")
    eventually(lambda: len(kept(tunnel.page, "spare:")) == 5)
    return table


def kept(page, prefix=""):
    return [key for key in page.evaluate("Object.keys(localStorage)") if key.startswith(prefix)]


def shown(page):
    expect(page.locator("#table")).to_have_attribute("data-game", re.compile("."))
    return Table(page)


def tab(tunnel, path):
    page = tunnel.page.context.new_page()
    page.goto(tunnel.url + path)
    return shown(page)


def reload(table):
    table.page.reload()
    return shown(table.page)


def play(table, moves):
    return table.play(moves if isinstance(moves, str) else " ".join(moves), by="keys")


def history(tunnel):
    return tunnel.page.context.request.get(f"{tunnel.url}/history/export.json").json()["games"]


def send_from_elsewhere(table, tunnel, game, **command):
    command = {"id": "elsewhere", "version": tunnel.state(game)["version"], **command}
    table.post(tunnel.site, f"/api/games/{game}/commands", command)


def sign_up(page, tunnel, name):
    page.goto(f"{tunnel.url}/accounts/signup/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={field}]").fill(value)
    page.get_by_role("button", name="Sign up").click()


def assert_stored_as_shown(table):
    position = table.position
    stored = table.assert_matches_server()
    assert table.position == position
    expect(table.page.get_by_text(DIVERGED)).to_be_hidden()
    expect(table.page.locator("#toast")).not_to_contain_text("no longer possible")
    return stored


def test_a_returning_player_plays_to_the_end_and_deals_again_with_no_network(tunnel, axe):
    page = tunnel.page
    table = play(ready(tunnel, autoplay=False, theme="dark"), LINE[:5]).settle()
    first, five_in = table.id, table.position
    tunnel.enter()
    page.goto(f"{tunnel.url}/history")
    page.get_by_role("link", name="Back to the table").click()
    assert (shown(page).id, table.position) == (first, five_in)
    expect(page.locator("#reconnecting")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert axe(page) == []

    table.press("Hint")
    expect(page.locator("#toast")).to_contain_text("need the network")
    table.press("Restart")
    reload(table).page.keyboard.type("rrrrr")
    assert table.position == five_in
    for move in LINE[5:]:
        if page.get_by_role("button", name="Finish").is_visible():
            break
        play(table, move)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#ending")).to_be_visible()
    assert sum(reload(table).position["foundations"].values()) == 52

    page.locator("#ending").get_by_role("button", name="Next deal").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", first)
    dealt = [table.id]
    for moves in ("1e", "", "2e"):
        play(table, moves).press("New game")
        page.locator("#new-game .primary").click()
        expect(page.locator("#table")).not_to_have_attribute("data-game", dealt[-1])
        dealt.append(table.id)
    play(reload(table), "3e")
    assert table.id == dealt[-1]

    tunnel.leave()
    assert_stored_as_shown(table)
    eventually(lambda: not kept(page, "move:"))
    assert [(game["id"], game["ending"], game["assisted"]) for game in history(tunnel)] == [
        (first, "won", False),
        (dealt[0], "resigned", False),
        (dealt[2], "resigned", False),
        (dealt[3], None, False),
    ]


def test_the_clock_counts_offline_play_but_not_a_pause(tunnel):
    page = tunnel.page
    table = Table.deal(page, tunnel, board=boards.ONE_MOVE_TO_WIN)
    tunnel.site.shell(
        "from datetime import timedelta; from django.db.models import F;"
        f"Game.objects.filter(id={table.id!r}).update(created_at=F('created_at') - timedelta(1))"
    )
    page.clock.install()
    reload(table).settle()
    tunnel.enter()
    page.clock.fast_forward("10:00")
    page.keyboard.press("p")
    page.clock.fast_forward("30:00")
    page.keyboard.press("p")
    table.click("KS")
    expect(page.locator("#ending")).to_be_visible()
    minutes, seconds = map(int, page.locator("#clock").text_content().split(":"))
    tunnel.leave()
    assert 10 <= minutes < 30
    assert table.settle().stored["clock_ms"] // 1000 == 60 * minutes + seconds


def test_a_closed_tabs_moves_are_played_on_in_the_other(tunnel):
    here = Table.open(tunnel.page, tunnel)
    other = tab(tunnel, "/deal/1").settle()
    tunnel.enter()
    position = play(other, "b8 78 3b 2e 2f").position
    other.page.close()
    eventually(lambda: here.position == position)
    play(here, "1g")
    tunnel.leave()
    assert assert_stored_as_shown(here)["moves"] == 6


def test_undoing_after_a_reload_shows_where_the_next_moves_land(tunnel):
    table = ready(tunnel, autoplay=False)
    two_in = play(table, LINE[:2]).position
    play(table, LINE[2:5]).settle()
    reload(table).settle()
    tunnel.enter()
    table.page.keyboard.type("uuu")
    assert table.position == two_in
    play(table, LINE[2:7])
    other = tab(tunnel, "/deal/1")
    assert other.position == table.position
    tunnel.leave()
    for each in (table, other):
        each.page.reload(wait_until="commit")
    for each in (table, other):
        assert assert_stored_as_shown(shown(each.page))["version"] == 13


def test_a_line_that_another_device_overtook_can_be_kept_as_practice(tunnel):
    page = tunnel.page
    table = Table.open(page, tunnel)
    game = table.id
    tunnel.enter()
    mine = play(table, "6e 6f 4f").position
    send_from_elsewhere(table, tunnel, game, do="move", move="1e")
    tunnel.leave()
    assert table.assert_matches_server()["cells"][4] == "6D"
    reload(table)
    page.get_by_role("button", name="Keep mine as practice").dblclick()
    expect(page.locator("#table")).not_to_have_attribute("data-game", game)
    assert table.position == mine
    assert assert_stored_as_shown(table)["practice"]
    assert [each["moves"] for each in history(tunnel)] == [1, 3]


def test_a_hint_whose_answer_was_lost_is_shown_when_the_network_returns(tunnel):
    tunnel.site.wait_for_solver()
    table = Table.open(tunnel.page, tunnel)
    tunnel.deaf = True
    table.press("Hint")
    eventually(lambda: tunnel.state(table.id)["assisted"])
    tunnel.enter()
    expect(table.page.locator("#toast")).to_contain_text("need the network")
    tunnel.leave()
    expect(table.page.locator("#toast")).to_contain_text("Aim for")
    table.press("Hint")
    expect(table.page.locator(".marked-target")).to_have_count(1)
    assert table.assert_matches_server()["version"] == 1


def test_reload_and_back_keep_the_game_that_the_tab_showed(page, site):
    table = play(Table.open(page, site, "/"), "1e").settle()
    game = table.id
    newer = play(Table.open(page.context.new_page(), site, "/deal/2"), "1e").settle().id
    assert reload(table).id == game
    command = {"id": "end", "version": 1, "do": "resign"}
    table.post(site, f"/api/games/{game}/commands", command)
    page.get_by_role("link", name="Review").click()
    page.wait_for_url(f"**/games/{game}")
    page.go_back()
    assert shown(page).id == game
    expect(page.locator("#ending")).to_be_visible()
    page.get_by_role("link", name="Play: Eight Off").click()
    expect(page.locator("#table")).to_have_attribute("data-game", newer)


def test_moves_that_the_first_release_left_waiting_are_stored(page, site):
    tables = [Table.open(page, site, f"/deal/{number}").id for number in (2, 1)]
    sent = {"id": "a", "version": 0, "do": "move", "move": "4e"}
    Table(page).post(site, f"/api/games/{tables[1]}/commands", sent)
    outboxes = {
        tables[0]: [{"do": "autoplay", "on": False, "id": "a"}, {"do": "hint", "id": "b"}],
        tables[1]: [
            {"do": "move", "card": "QS", "to": "e", "id": "a", "command": sent},
            {"do": "move", "card": "TH", "to": "f", "id": "b"},
            {"do": "undo", "id": "c"},
            {"do": "redo", "id": "d"},
        ],
    }
    page.goto(f"{site.url}/robots.txt")
    page.evaluate("localStorage.clear()")
    for game, intents in outboxes.items():
        page.evaluate("([k, v]) => localStorage[k] = v", [f"outbox:{game}", json.dumps(intents)])
    stored = assert_stored_as_shown(Table.open(page, site))
    assert (stored["version"], stored["cells"][4:6]) == (4, ["QS", "TH"])
    eventually(lambda: not kept(page, "move:") + kept(page, "outbox:"))
    other = page.context.request.get(f"{site.url}/api/games/{tables[0]}").json()["game"]
    assert (other["autoplay"], other["assisted"]) == (False, False)


def test_a_new_release_replaces_the_kept_files_and_keeps_waiting_moves(tunnel):
    page = tunnel.page
    table = ready(tunnel)
    [old] = page.evaluate("caches.keys()")
    tunnel.enter()
    position = play(table, "4e 4f").position
    page.goto(f"{tunnel.url}/rules")
    tunnel.rewrite = (old.removeprefix("eightoff-").encode(), b"next-release")
    tunnel.leave()
    page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => {})")
    eventually(lambda: page.evaluate("caches.keys()") == [old, "eightoff-next-release"])
    page.wait_for_function(
        "() => navigator.serviceWorker.ready.then((it) => !it.installing && !it.waiting)"
    )
    assert assert_stored_as_shown(Table.open(page, tunnel, "/"))["moves"] == 2
    assert table.position == position


def test_any_page_sends_waiting_moves_and_logging_out_leaves_nothing(tunnel):
    page, name = tunnel.page, "tunnel-traveller"
    table = play(ready(tunnel), "4e").settle()
    game = table.id
    sign_up(page, tunnel, name)
    assert shown(page).settle().id == game
    tunnel.enter()
    play(table, "4f")
    page.goto("about:blank")
    tunnel.leave()
    page.goto(f"{tunnel.url}/accounts/logout/")
    eventually(lambda: tunnel.state(game)["moves"] == 2)
    mine = kept(page, "spare:")
    page.get_by_role("button", name="Log out").click()
    assert shown(page).id != game
    everything = page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const texts = (await cache.matchAll()).map((response) => response.text());
            return JSON.stringify([localStorage, await Promise.all(texts)]);
        }"""
    )
    assert [text for text in (name, game, *mine) if text in everything] == []


def test_a_game_that_has_ended_does_not_come_back_offline(tunnel):
    page = tunnel.page
    table = play(Table.open(page, tunnel, "/deal/2"), "1e").settle()
    ended_elsewhere = table.id
    page.goto("about:blank")
    send_from_elsewhere(table, tunnel, ended_elsewhere, do="resign")
    replaced = play(ready(tunnel), "1e").settle().id
    page.wait_for_function(f"() => JSON.parse(localStorage['game:{ended_elsewhere}']).game.final")
    table.press("New game")
    page.locator("#new-game .primary").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", replaced)
    newest = table.settle().id
    tunnel.enter()
    page.goto(f"{tunnel.url}/?offline")
    assert shown(page).id == newest


def test_a_review_asked_for_offline_leaves_the_next_game_alone_and_the_hand_refills(tunnel):
    page = tunnel.page
    loss = min(LOSSES, key=lambda each: len(each["moves"]))
    table = ready(tunnel, f"/deal/{loss['deal']}", autoplay=False)
    lost = table.id
    tunnel.enter()
    play(table, loss["moves"])
    expect(page.locator("#reconnecting")).to_be_visible()
    page.locator("#ending [data-action=review]").click()
    expect(page.locator("#toast")).to_contain_text("needs the network")
    page.locator("#ending").get_by_role("button", name="Next deal").click()
    expect(page.locator("#table")).not_to_have_attribute("data-game", lost)
    tunnel.leave()
    eventually(lambda: tunnel.state(lost)["final"])
    eventually(lambda: len(kept(page, "spare:")) == 5)
    assert page.url == f"{tunnel.url}/"


def test_a_reload_that_hangs_gives_way_to_the_kept_table(tunnel):
    table = play(ready(tunnel), "4e").settle()
    position = table.position
    tunnel.stall()
    assert reload(table).position == position


def test_storage_that_fills_up_offline_is_owned_up_to(tunnel):
    page = tunnel.page
    table = Table.open(page, tunnel)
    tunnel.enter()
    play(table, "4e")
    expect(page.locator("#reconnecting")).to_contain_text("kept on this device")
    page.evaluate(
        """() => {
            for (let size = 2 ** 23, key = 0; size >= 1; )
                try { localStorage[key++] = "x".repeat(size); } catch { size /= 2; }
        }"""
    )
    play(table, "4f")
    expect(page.locator("#reconnecting")).to_contain_text("leave this page open")
    tunnel.leave()
    assert assert_stored_as_shown(table)["moves"] == 2


def test_undos_that_another_device_overtook_are_not_dropped_in_silence(tunnel):
    table = play(Table.open(tunnel.page, tunnel), "4e 4f").settle()
    tunnel.enter()
    table.page.keyboard.press("u")
    send_from_elsewhere(table, tunnel, table.id, do="move", move="1g")
    tunnel.leave()
    assert table.assert_matches_server()["moves"] == 3
    expect(table.page.locator("#toast")).to_contain_text("moved on")


def test_a_hint_that_lands_after_a_reload_is_shown(tunnel):
    page = tunnel.page
    tunnel.site.wait_for_solver()
    table = Table.open(page, tunnel)
    page.evaluate(
        """(id) => localStorage[`asked:${id}`] =
            JSON.stringify({id: "elsewhere", game: JSON.parse(localStorage[`game:${id}`]).game})""",
        table.id,
    )
    with page.expect_response("**/commands"):
        reload(table)
    send_from_elsewhere(table, tunnel, table.id, do="hint")
    expect(page.locator("#toast")).to_contain_text("Aim for")


def test_a_tab_that_was_opened_as_a_guest_keeps_nothing_after_a_logout(tunnel):
    table = play(Table.open(tunnel.page, tunnel), "4e").settle()
    game = table.id
    page = tunnel.page.context.new_page()
    sign_up(page, tunnel, "two-tabs")
    assert shown(page).id == game
    page.goto(f"{tunnel.url}/accounts/logout/")
    page.get_by_role("button", name="Log out").click()
    shown(page).settle()
    expect(table.page.locator("#gone")).to_be_visible()
    assert [key for key in kept(page) if game in key] == []


def test_ten_moves_in_one_tab_and_one_in_the_other_are_all_stored(tunnel):
    table = Table.open(tunnel.page, tunnel, autoplay=False)
    other = tab(tunnel, "/deal/1").settle()
    tunnel.enter()
    position = play(table, LINE[:10]).position
    eventually(lambda: other.position == position)
    play(other, LINE[10:11])
    tunnel.leave()
    assert [assert_stored_as_shown(each)["version"] for each in (other, table)] == [11, 11]


def legal_moves(position):
    columns = tuple(tuple(map(Card.parse, cards)) for cards in position["columns"])
    cells = tuple(card and Card.parse(card) for card in position["cells"])
    return Position(columns, cells, tuple(position["foundations"].values())).legal_moves()


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_whatever_happens_the_server_ends_with_what_the_screen_showed(tunnel, seed):
    dice = random.Random(seed)
    tabs = [ready(tunnel, f"/deal/{seed}", autoplay=seed != 1), tab(tunnel, f"/deal/{seed}")]
    table = tabs[0]
    odds = {"move": 10, "u": 3, "r": 2, "reload": 1, "tab": 2, "network": 2, "deaf": 1}
    for event in dice.choices(list(odds), list(odds.values()), k=45):
        position = table.position
        if event == "move":
            moves = [str(m) for m in legal_moves(position) if m.length == 1]
            play(table, dice.sample(moves, min(len(moves), 1)))
        elif event in "ur":
            table.page.keyboard.press(event)
        elif event == "reload" and not tunnel.deaf:
            assert reload(table).position == position
        elif event == "tab":
            table = tabs[tabs[0] is table]
            eventually(lambda table=table, position=position: table.position == position)
        elif event == "network":
            tunnel.leave() if tunnel.inside else tunnel.enter()
        elif event == "deaf" and not tunnel.inside:
            tunnel.deaf = True
    position = table.position
    tunnel.enter()
    tunnel.leave()
    for each in tabs:
        eventually(lambda each=each: each.position == position)
        assert_stored_as_shown(each)

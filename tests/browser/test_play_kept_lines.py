"""A line that another device overtook can be kept as practice, just as it was played."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.tunnel import Tunnel
from tests.harness.visitors import command
from tests.history.scripts import AT_PAR


def overtake(table, tunnel, move):
    elsewhere = command(tunnel.state(table.id), "move", move=move)
    table.post(tunnel.site, f"/api/games/{table.id}/commands", elsewhere)


def test_a_kept_win_has_its_deal_its_time_its_undo_and_its_hint(new_page, site):
    with Tunnel(site) as tunnel:
        page = tunnel.page = new_page(reduced_motion="reduce")
        page.clock.install()
        table = Table.open(page, tunnel, f"/deal/{AT_PAR.deal}")
        first = table.id
        table.press("Hint")
        expect(page.locator(".status").get_by_text("Assisted")).to_be_visible()
        table.settle()
        tunnel.enter()
        table.play("1e", by="keys").press("Undo")
        page.clock.fast_forward("03:00")
        table.hurry(AT_PAR.moves)
        overtake(table, tunnel, "2e")
        tunnel.leave()
        page.get_by_role("button", name="Keep mine as practice").click()
        ending = page.locator("#ending")
        expect(page.locator("#table")).not_to_have_attribute("data-game", first)
        expect(ending.get_by_role("heading", name="You won")).to_be_visible()
        expect(ending.get_by_text("A clean win")).to_be_hidden()
        expect(ending.get_by_text("Assisted")).to_be_visible()
        kept = table.assert_matches_server()
        marks = [kept[key] for key in ("deal", "status", "practice", "assisted", "undos")]
        assert marks == [AT_PAR.deal, "won", True, True, 1]
        assert kept["clock_ms"] >= 180_000


def test_a_contests_line_is_offered_only_once_the_contest_is_over(new_page, site):
    with Tunnel(site) as tunnel:
        page = tunnel.page = new_page(reduced_motion="reduce")
        table = Table.deal(page, tunnel, ladder=True)
        tunnel.enter()
        mine = table.play("1e", by="keys").position
        overtake(table, tunnel, "2e")
        tunnel.leave()
        keep = page.get_by_role("button", name="Keep mine as practice")
        expect(page.get_by_text("moved on from another device")).to_be_visible()
        expect(keep).to_be_hidden()
        table.press("More")
        page.get_by_role("button", name="Resign", exact=True).click()
        page.locator("#resign").get_by_role("button", name="Resign").click()
        keep.click()
        expect(page.get_by_role("heading", name="Practice")).to_be_visible()
        assert table.settle().position == mine

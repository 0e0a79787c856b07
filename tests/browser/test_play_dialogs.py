"""New game, settings, copying, and the first-visit pointer."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.harness.reference import FOLDER
from tests.harness.site import eventually
from tests.history.scripts import TWO_OVER


def saved(page, site):
    return page.context.request.get(f"{site.url}/api/preferences").json()


def test_a_deal_by_number_gets_its_own_link_and_resigns_the_game_in_play(page, site):
    table = Table.open(page, site).play("4e")
    old = table.id
    table.press("New game")
    expect(page.locator("#resign-warning")).to_be_visible()
    page.get_by_label("deal by number").fill(" #617")
    page.get_by_role("radio", name="6").check()
    page.get_by_role("switch", name="Any card").check()
    page.get_by_role("button", name="Resign and deal").click()
    expect(page).to_have_url(f"{site.url}/deal/617?cells=6&any_card=1")
    stored = table.assert_matches_server()
    assert (stored["deal"], len(stored["cells"]), stored["any_card"]) == (617, 6, True)
    state = f"{site.url}/api/games/{old}"
    eventually(lambda: page.context.request.get(state).json()["game"]["ending"] == "resigned")


def test_a_wrong_deal_number_is_named_and_nothing_is_lost(page, site):
    table = Table.open(page, site).play("4e")
    table.press("New game")
    for number in ["0", "2147483648", "1.5", "1,2", "seven"]:
        page.get_by_label("deal by number").fill(number)
        page.keyboard.press("Enter")
        expect(page.locator("#deal-error")).to_contain_text("from 1 to 2,147,483,647")
    assert table.settle().stored["status"] == "playing"


@pytest.mark.parametrize("label", ["New game", "More"])
def test_a_double_tap_on_a_control_presses_nothing_in_its_dialog(new_page, site, label):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, site).play("4e")
    page.locator(".controls").get_by_role("button", name=label).dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert table.settle().stored["moves"] == 1


def test_a_double_tap_that_closes_a_dialog_presses_nothing_under_it(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, site)
    screen = page.context.new_cdp_session(page)

    def double_tap(x, y):
        now = time.time()
        for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            screen.send("Input.dispatchMouseEvent", {**event, "timestamp": now + step / 20})

    page.keyboard.press("m")
    double_tap(*table.point("a"))
    expect(page.get_by_role("dialog")).to_be_hidden()

    page.keyboard.press("m")
    page.get_by_role("button", name="Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("will not count", use_inner_text=True)
    keep = page.get_by_role("button", name="Keep playing").bounding_box()
    hint = page.locator(".control[data-action=hint]").bounding_box()
    assert keep["x"] < hint["x"] + 4 < keep["x"] + keep["width"]
    double_tap(hint["x"] + 4, keep["y"] + keep["height"] / 2)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert table.settle().stored["version"] == 0


def test_dealing_with_other_cells_keeps_the_keyboard_on_the_cards(page, site):
    table = Table.open(page, site)
    page.keyboard.type("3n")
    page.get_by_role("radio", name="5").check()
    page.keyboard.press("Enter")
    expect(page.locator(".slot.cell")).to_have_count(5)
    expect(page.get_by_role("button", name="Column 3")).to_be_focused()
    table.settle()


def test_a_pause_hides_the_cards_and_a_hidden_clock_still_pauses(new_page, site, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, site, hide_clock=True).play("4e")
    expect(page.locator("#clock")).to_be_hidden()
    page.locator(".counts").get_by_role("button", name="Pause").tap()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    assert page.locator(".card:visible").count() == 0
    assert axe(page) == []
    page.keyboard.type("4fu")
    assert table.settle().stored["version"] == 1
    page.keyboard.press("p")
    expect(page.locator(".card:visible")).to_have_count(52)
    assert table.play("4f", by="keys").assert_matches_server()["moves"] == 2


def test_a_win_leads_with_what_went_well_and_offers_a_guest_an_account(new_page, site, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.route("**/highlights", lambda route: route.abort(), times=1)
    Table.open(page, site, f"/deal/{TWO_OVER.deal}").hurry(TWO_OVER.moves)
    ending = page.locator("#ending")
    expect(ending).to_contain_text(
        re.compile(r"You won\s+Your first win\s+A clean win.*2 moves over par.*Sign up", re.DOTALL),
        use_inner_text=True,
    )
    assert axe(page) == []
    page.context.set_offline(True)
    mark = page.locator("#reconnecting")
    expect(mark).to_be_visible()
    panel = ending.bounding_box()
    assert panel["y"] + panel["height"] <= mark.bounding_box()["y"]
    page.context.set_offline(False)
    ending.get_by_role("link", name=f"Next: deal {TWO_OVER.deal + 1}").tap()
    expect(page.locator(".status")).to_contain_text(f"Deal {TWO_OVER.deal + 1}")
    expect(page.locator("#highlights")).to_be_empty()


def test_a_difficulty_is_dealt_and_remembered(page, site):
    table = Table.open(page, site)
    table.press("New game")
    expect(page.locator("#resign-warning")).to_be_hidden()
    page.get_by_role("radio", name="Easy").check()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page).to_have_url(f"{site.url}/")
    expect(page.locator(".status").get_by_text("Easy")).to_be_visible()
    eventually(lambda: saved(page, site).get("difficulty") == "easy")
    page.reload()
    table.settle().press("New game")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()


def test_settings_apply_at_once_and_persist(page, site):
    table = Table.open(page, site)
    table.press("Settings")
    for choice in ["Picks it up", "Four colours", "Dark"]:
        page.get_by_role("radio", name=choice).check()
    for switch in ["Autoplay", "Mark the next", "Sound"]:
        page.get_by_role("switch", name=switch).click()
    wanted = {"tap": "choose", "deck": "four", "theme": "dark"}
    wanted |= {"autoplay": False, "mark_next": True, "sound": True}
    eventually(lambda: saved(page, site) == wanted)
    assert table.settle().stored["autoplay"] is False
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-deck", "four")
    expect(page.locator(".mark-next .needed")).to_have_count(4)
    with page.expect_response("**/sound.*"):
        table.play("4e")
    table.click("TH")
    expect(table.card("TH")).to_contain_class("held")


@pytest.mark.parametrize("secure", [True, False])
def test_the_position_and_the_link_are_copied_with_or_without_the_clipboard_api(
    new_page, site, secure
):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("window.board = navigator.clipboard")
    if not secure:
        page.add_init_script("delete Navigator.prototype.clipboard")
    table = Table.open(page, site)
    canonical = (FOLDER / "boards/ok-canonical.txt").read_text()
    for label, text in [("Position", canonical), ("Link", f"{site.url}/deal/1")]:
        table.press("More")
        page.get_by_text("Copying and keys").click()
        page.get_by_role("button", name=f"Copy {label}").click()
        expect(page.locator("#toast")).to_have_text(f"{label} copied.")
        assert page.evaluate("board.readText()") == text


def test_the_pointer_to_the_lessons_covers_no_card_and_leaves_with_the_first_move(new_page, site):
    page = new_page(**PHONE)
    table = Table.open(page, site).rest()
    expect(page.locator("#notice").get_by_role("link")).to_have_attribute("href", "/learn")
    card = table.card("QS").bounding_box()
    assert card["y"] + card["height"] < page.locator("#notice").bounding_box()["y"]
    table.tap("QS")
    expect(page.locator("#notice")).to_be_hidden()
    eventually(lambda: saved(page, site).get("seen_rules"))


@pytest.mark.parametrize(("theme", "screen"), [("light", PHONE), ("dark", DESKTOP)])
def test_axe_finds_nothing_on_the_table_in_a_dialog_or_on_an_end_screen(
    new_page, site, axe, theme, screen
):
    page = new_page(**screen, reduced_motion="reduce")
    table = Table.open(page, site, "/deal/16", theme=theme, autoplay=False)
    assert axe(page) == []
    for dialog in page.locator("dialog").all():
        dialog.evaluate("(dialog) => dialog.showModal()")
        assert axe(page) == []
        page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Controls")).to_be_visible()
    page.keyboard.press("Escape")
    table.play(boards.LOSES_DEAL_16, by="keys")
    expect(page.locator("#ending")).to_be_visible()
    assert axe(page) == []
    Table.deal(page, site, board=boards.ONE_MOVE_TO_WIN).click("KS")
    expect(page.locator("#ending")).to_be_visible()
    assert axe(page) == []

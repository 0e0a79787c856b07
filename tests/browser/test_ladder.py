"""The ladder at the table, which is also how any kind's part and refusals show there."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.browser.test_play_fit import boxes, overlap
from tests.harness.reference import WINS
from tests.harness.site import eventually

# A secret deal is never the same twice, so this swaps in the cards of a known one.
KNOWN_CARDS = """
from games.engine import deal
known = Deal.objects.holding(deal({number}), {number})
Game.objects.filter(id="{game}").update(deal=known, board=known.board)
"""


def open_known_rung(page, site, number):
    game = Table(page).post(site, "/api/games", {"ladder": True, "autoplay": False})["game"]["id"]
    site.shell(KNOWN_CARDS.format(game=game, number=number))
    return Table.open(page, site, f"/games/{game}")


def test_a_win_leads_to_the_next_rung_and_a_fall_to_the_first(new_page, site, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    won = next(game for game in WINS if not game["any_card"])
    table = open_known_rung(page, site, won["deal"])
    for version, move in enumerate(won["moves"].split()):
        command = {"id": str(version), "version": version, "do": "move", "move": move}
        table.post(site, f"/api/games/{table.id}/commands", command)
    ending = page.locator("#ending")
    expect(ending).to_contain_text("You are on rung 2.")
    assert axe(page) == []

    ending.get_by_role("button", name="Play rung 2").dblclick()
    expect(page.locator("#strip-slot")).to_contain_text("Rung 2")
    assert table.assert_matches_server()["rung"] == 2
    table.press("More")
    page.get_by_role("button", name="Resign").click()
    expect(page.get_by_role("dialog")).to_contain_text("You go back to rung 1.")
    page.get_by_role("dialog").get_by_role("button", name="Resign").press("Enter")

    expect(ending).to_contain_text("Back to rung 1.")
    expect(ending.get_by_role("button", name="Challenge a friend")).to_be_visible()
    eventually(
        lambda: not any(overlap(card, *boxes(page, "#ending")) for card in boxes(page, ".card"))
    )
    assert axe(page) == []
    page.get_by_role("link", name="Rung 2").click()
    expect(page.locator("#best")).to_have_text("Your best is rung 2.")
    assert axe(page) == []
    page.get_by_role("button", name="Play rung 1").click()
    expect(page.locator("#strip-slot")).to_contain_text("Rung 1")


def test_the_table_follows_the_kind_and_its_strip_shrinks_no_card(new_page, site):
    page = new_page(**PHONE | {"viewport": {"width": 375, "height": 500}}, reduced_motion="reduce")
    table = Table.deal(page, site, ladder=True)
    expect(page.locator("#strip-slot a")).to_have_text("Rung 1")
    with_strip = table.card("KS").bounding_box()
    controls = page.locator(".controls button:visible")
    expect(controls).to_have_text(["New game", "Settings", "More"])
    for key, why in {"u": "every move stands", "i": "gives no help"}.items():
        page.keyboard.press(key)
        expect(page.locator("#toast")).to_contain_text(why)

    page.keyboard.press("n")
    page.get_by_role("button", name="Deal", exact=True).click()

    expect(controls).to_have_text(["New game", "More", "Hint", "Redo", "Undo"])
    expect(page.locator("#strip-slot")).to_be_hidden()
    without = table.rest().card("KS").bounding_box()
    assert (with_strip["width"], with_strip["height"]) == (without["width"], without["height"])


def test_the_last_cell_takes_two_taps_and_offline_play_stops_after_one_move(new_page, site):
    page = new_page(reduced_motion="reduce")
    table = open_known_rung(page, site, 1)
    for move in ("6e", "6f", "6g"):
        table.play(move).settle()
    toast, before = page.locator("#toast"), table.position
    table.click("6D")
    expect(toast).to_have_text("That fills your last cell. Tap again to play it.")
    assert table.position == before

    page.context.set_offline(True)
    page.locator('[data-pile="1"] button').press("Enter")
    table.expect_card("6D", "k")
    table.drag("AS", "hS")
    expect(toast).to_contain_text("The server must have your last move")
    table.expect_card("AS", "6")

    page.context.set_offline(False)
    assert table.assert_matches_server()["moves"] == 4


def test_a_setting_stops_the_guard(new_page, site):
    page = new_page(reduced_motion="reduce")
    table = open_known_rung(page, site, 1)
    page.keyboard.press("s")
    page.get_by_role("switch", name="Guard the last cell").uncheck()
    page.keyboard.press("Escape")
    for move in ("6e", "6f", "6g"):
        table.play(move).settle()
    table.click("6D")
    table.expect_card("6D", "k")

"""The page fits every screen, and a small download."""

from itertools import combinations, pairwise, product

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.conftest import PHONE
from tests.browser.first_visit import first_visit
from tests.browser.table import Table
from tests.harness.site import eventually

SIZES = [
    (320, 568),
    (360, 640),
    (390, 844),
    (667, 375),
    (844, 390),
    (768, 1024),
    (800, 820),
    (1024, 768),
    (1366, 650),
    (1440, 900),
    (2560, 1440),
]


def boxes(page, selector):
    script = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    return page.locator(f"{selector} >> visible=true").evaluate_all(script)


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_everything_fits_with_an_18_card_column(new_page, site, width, height):
    page = new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    table = Table.deal(page, site, board=boards.LONGEST_COLUMN, autoplay=False).rest()
    root = "document.documentElement"
    assert page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]") == [width, height]

    controls = boxes(page, ".control")
    parts = boxes(page, ".pile") + controls + boxes(page, ".counts") + boxes(page, "h1")
    assert len(boxes(page, ".pile")) == 20
    assert not [pair for pair in combinations(parts, 2) if overlap(*pair)]
    for box in parts + boxes(page, ".card"):
        assert 0 <= box["left"] < box["right"] <= width
        assert 0 <= box["top"] < box["bottom"] <= height
    assert min(min(box["width"], box["height"]) for box in controls) >= 44

    column = boxes(page, '[data-pile="1"] .card')
    assert column[0]["width"] >= (40 if width >= 360 else 36)
    assert min(round(b["top"] - a["top"]) for a, b in pairwise(column)) >= 16
    cards = boxes(page, ".pile")
    assert max(b["right"] for b in cards) - min(b["left"] for b in cards) > 0.6 * width

    (undo,) = boxes(page, '.control[data-action="undo"]')
    for box in boxes(page, '.control:is([data-action="new"], [data-action="restart"])'):
        assert max(undo["left"] - box["right"], undo["top"] - box["bottom"]) >= 88

    table.click("2S")
    table.expect_card("2S", "k")


# Whatever is drawn of each count: its figure in full, and its label as far as it is not cut.
_COUNTS = """(all) => all.map((button) => {
    const figure = document.createRange();
    figure.selectNodeContents(button.querySelector("b"));
    const parts = [button.firstElementChild, figure].map((e) => e.getBoundingClientRect());
    const least = (side) => Math.min(...parts.map((part) => part[side]));
    const most = (side) => Math.max(...parts.map((part) => part[side]));
    return { left: least("left"), right: most("right"), top: least("top"), bottom: most("bottom") };
})"""
_AFTER_A_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def assert_counts_are_apart(page):
    """They follow the board by a frame, which a page with a false clock cannot wait for."""

    def are_apart():
        counts = page.locator(".counts button").evaluate_all(_COUNTS)
        (room,) = boxes(page, ".status")
        assert len(counts) == 4
        return all(
            b["left"] - a["right"] >= 7.9 or b["top"] >= a["bottom"] - 4
            for a, b in combinations(counts, 2)
        ) and all(
            room["left"] - 1 <= each["left"] and each["right"] <= room["right"] + 1
            for each in counts
        )

    page.evaluate(_AFTER_A_FRAME)
    eventually(are_apart)


@pytest.mark.parametrize("locale", ["en", "es", "fr", "de"])
def test_the_counts_stay_apart_on_a_phone_in_every_language(new_page, site, locale):
    page = new_page(**PHONE, locale=locale, reduced_motion="reduce")
    page.clock.install()
    page.goto(f"{site.url}/deal/1")
    expect(page.locator("#clock")).to_be_visible()
    assert_counts_are_apart(page)

    page.clock.fast_forward("10:00:00")
    expect(page.locator("#clock")).to_contain_text("10:0")
    # Spacing the letters stands in for a font wider than any that this machine has.
    for spacing, text_size in product(["normal", "0.12em"], ["100%", "150%"]):
        page.locator("html").evaluate("(root, size) => root.style.fontSize = size", text_size)
        page.locator(".counts *").evaluate_all(
            "(all, by) => all.forEach((each) => each.style.letterSpacing = by)", spacing
        )
        for width, height in (320, 568), (360, 640), (360, 800), (640, 360):
            page.set_viewport_size({"width": width, "height": height})
            assert_counts_are_apart(page)


def test_columns_close_up_to_stay_clear_of_a_notice(new_page, site):
    page = new_page(**PHONE)
    table = Table.open(page, site, "/deal/16", autoplay=False).play(boards.LOSES_DEAL_16)
    page.locator("#ending").wait_for()
    eventually(
        lambda: not any(overlap(card, *boxes(page, "#ending")) for card in boxes(page, ".card"))
    )
    table.assert_matches_server()


def test_on_a_low_screen_messages_cover_no_card_and_dialogs_need_no_scrolling(new_page, site):
    page = new_page(viewport={"width": 667, "height": 320}, reduced_motion="reduce")
    table = Table.deal(page, site, board=boards.LONGEST_COLUMN, autoplay=False)
    for width in (667, 568):
        page.set_viewport_size({"width": width, "height": 320})
        page.evaluate(_AFTER_A_FRAME)
        table.drag("QD", "3")
        expect(page.locator("#toast .suit-H")).to_have_text(["7♥", "8♥"])
        (notices,) = boxes(page, ".notices")
        assert not any(overlap(card, notices) for card in boxes(page, ".card"))
    table.click("2S")
    for key in "nms":
        page.keyboard.press(key)
        hidden = (
            "(each) => each.scrollHeight - each.clientHeight + each.scrollWidth - each.clientWidth"
        )
        assert page.get_by_role("dialog").evaluate(hidden) == 0, key
        page.keyboard.press("Escape")


def test_a_touch_screen_has_key_settings_only_once_a_key_is_pressed(new_page, site):
    page = new_page(**PHONE, reduced_motion="reduce")
    Table.open(page, site).press("More")
    page.get_by_role("dialog").get_by_role("button", name="Settings").click()
    expect(page.get_by_role("switch", name="Sound")).to_be_visible()
    expect(page.get_by_role("switch", name="shortcuts")).to_have_count(0)
    page.keyboard.press("Tab")
    expect(page.get_by_role("switch", name="shortcuts")).to_be_visible()


def test_a_tall_phone_brings_the_cards_down_to_either_thumb(new_page, site):
    page = new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce")
    table = Table.open(page, site)
    assert max(box["bottom"] for box in boxes(page, ".card")) > 0.75 * 844
    undo = '.control[data-action="undo"]'
    assert boxes(page, undo)[0]["left"] > 390 / 2
    page.keyboard.press("s")
    page.get_by_role("switch", name="Left-handed").check()
    page.keyboard.press("Escape")
    assert boxes(page, undo)[0]["right"] < 390 / 2
    page.set_viewport_size({"width": 844, "height": 390})
    page.locator('.board[data-arrangement="flanked"]').wait_for()
    order = [undo, '[data-suit="S"]', '[data-pile="1"]', '[data-pile="8"]', '[data-pile="a"]']
    for left, right in pairwise(boxes(page, selector)[0] for selector in order):
        assert left["right"] < right["left"]
    assert table.play("4e").assert_matches_server()["moves"] == 1


def test_a_phone_shows_par_and_assisted_beside_the_longest_deal_number(new_page, site):
    site.wait_for_solver()
    page = new_page(**PHONE)
    table = Table.open(page, site, "/deal/2147483647")
    par = eventually(lambda: table.stored["par"])
    expect(page.locator("#par")).to_have_text(str(par))
    table.press("Hint")
    for shown in (page.locator("#par"), page.locator(".status").get_by_text("Assisted")):
        expect(shown).to_be_in_viewport(ratio=1)


def test_turning_the_phone_lays_the_cards_out_afresh(new_page, site):
    page = new_page(viewport={"width": 390, "height": 844})
    table = Table.open(page, site).play("4e")
    page.set_viewport_size({"width": 844, "height": 390})
    page.locator('.board[data-arrangement="flanked"]').wait_for()
    assert max(box["bottom"] for box in boxes(page, ".card")) <= 390
    assert table.play("4f").assert_matches_server()["moves"] == 2


def test_a_first_visit_is_at_most_100_kb_all_from_this_site(page, site):
    sizes = first_visit(page, site)
    assert [url for url in sizes if not url.startswith(site.url)] == []
    assert sum(sizes.values()) <= 100_000
    assert sum(url.endswith(".js") for url in sizes) <= 3


def test_every_script_that_the_table_needs_is_named_in_its_page(page, site):
    modules = {url for url in first_visit(page, site) if url.endswith(".js")}
    named = page.locator("script[type=module]")
    assert modules == set(named.evaluate_all("(all) => all.map((tag) => tag.src)"))

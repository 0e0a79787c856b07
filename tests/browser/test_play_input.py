"""Taps, drags and keys."""

import random
import time

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.conftest import PHONE
from tests.browser.network import Network
from tests.browser.table import Table

_BOXES = """(all) => all.map((card) => {
    const { x, y } = card.getBoundingClientRect();
    return [card.dataset.card, x, y, card.style.zIndex, card.classList.contains("covered")];
})"""


def flagged(page, name):
    """The cards, and the empty piles, that carry a mark."""
    script = "(all) => all.map((each) => each.dataset.card ?? each.dataset.key)"
    return set(page.locator(f".board .{name}").evaluate_all(script))


@pytest.fixture
def runs(page, site):
    return Table.deal(page, site, board=boards.RUNS, autoplay=False)


def test_a_tap_tries_the_foundation_a_build_an_empty_column_for_a_king_and_then_a_cell(runs):
    for card, pile in [("TC", "hC"), ("7H", "4"), ("KH", "8"), ("9S", "a")]:
        runs.click(card)
        runs.expect_card(card, pile)
    runs.assert_matches_server()


def test_a_tap_within_a_run_moves_the_whole_run(runs):
    runs.click("6H")
    assert runs.piles["4"] == ["TS", "8H", "7H", "6H", "5H"]


def test_under_any_card_a_tap_prefers_a_cell_to_an_empty_column(page, site):
    table = Table.deal(page, site, board=boards.RUNS, autoplay=False, any_card=True)
    for card, pile in [("9S", "g"), ("QS", "k"), ("5H", "8")]:
        table.click(card)
        table.expect_card(card, pile)


def test_a_triple_click_plays_one_card_and_loses_none(page, site):
    table = Table.open(page, site)
    table.click("QS", click_count=3)
    assert table.assert_matches_server()["version"] == 1
    table.rest()
    boxes = [card.bounding_box() for card in page.locator("[data-card]").all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 52


def test_a_move_is_animated_before_the_server_hears_of_it(page, site):
    network = Network(page)
    table = Table.open(page, site).rest()
    network.block_http()
    network.spoil(mute=True)
    page.evaluate("""addEventListener("pointerup", () => {
        window.moving = document.getAnimations().map((each) => each.effect.target.dataset.card);
    })""")
    table.click("QS")
    assert "QS" in page.evaluate("moving")
    assert table.stored["version"] == 0


def test_reduced_motion_moves_cards_without_animation(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.add_init_script("Element.prototype.animate = () => { throw new Error('Animated'); }")
    table = Table.deal(page, site, board=boards.ONE_MOVE_TO_WIN)
    table.click("KS")
    expect(page.get_by_role("heading", name="You won")).to_be_visible()


def test_a_drag_carries_a_run_marks_its_targets_and_lights_its_kin(page, runs):
    runs.drag("7H", "4", release=False)
    assert flagged(page, "carried") == {"7H", "6H", "5H"}
    assert flagged(page, "target") == flagged(page, "aimed") == {"8H"}
    assert flagged(page, "kin") == {"8H", "6H"}
    page.keyboard.press("Escape")
    page.mouse.up()
    assert flagged(page, "carried") == flagged(page, "target") == set()
    assert runs.assert_matches_server()["version"] == 0


def test_hovering_lights_the_card_below_and_the_card_above(page, runs):
    page.mouse.move(*runs.point("JS"))
    assert flagged(page, "kin") == {"QS", "TS"}


def test_a_near_miss_is_forgiven(runs):
    width = runs.card("8H").bounding_box()["width"]
    runs.drag("7H", "4", miss=(0.85 * width, 0))
    runs.expect_card("7H", "4")
    runs.drag("QS", "f")
    runs.expect_card("QS", "g")
    runs.drag("TD", "hS")
    runs.expect_card("TD", "hD")


@pytest.mark.parametrize(("tap", "cards"), [("auto", ["7H"]), ("choose", ["7H", "8H"])])
def test_an_unsteady_tap_is_still_a_tap(page, site, tap, cards):
    table = Table.deal(page, site, {"tap": tap}, board=boards.RUNS, autoplay=False)
    for card in cards:
        table.drag(card, card, miss=(9, 6))
    table.expect_card("7H", "4")


def test_a_refused_drop_glides_back_with_its_reason(page, runs):
    for card, pile, reason in [
        ("8S", "2", "Moving 4 cards needs 3 free cells; you have 2."),
        ("QS", "8", "An empty column takes only a king."),
        ("QS", "2", "Only 8♠ goes on 9♠."),
        ("QS", "hS", "The foundation needs 4♠ before Q♠."),
        ("7H", "g", "Cells and foundations take one card at a time."),
        ("JC", "g", "A card cannot move from one cell to another."),
        ("KD", "8", "K♦ is covered."),
    ]:
        before = runs.rest().card(card).bounding_box()
        runs.drag(card, pile)
        expect(page.locator("#toast")).to_have_text(reason)
        assert runs.rest().card(card).bounding_box() == before
    assert runs.stored["version"] == 0


def test_the_run_limit_is_shown_and_is_exact(page, runs):
    expect(page.locator("#limit")).to_have_text("3")
    runs.play("ah")
    expect(page.locator("#limit")).to_have_text("4")
    runs.play("12").assert_matches_server()
    assert runs.piles["2"][-1] == "5S"


def test_under_any_card_what_is_shown_held_or_typed_is_what_moves(page, site):
    settings = {"tap": "choose"}
    table = Table.deal(page, site, settings, board=boards.RUNS, autoplay=False, any_card=True)
    expect(page.locator("#limit")).to_have_text("6")
    expect(page.locator("#limit-to-empty")).to_have_text("(3 to empty)")
    page.get_by_role("button", name="Max run").click()
    expect(page.locator("#toast")).to_contain_text(
        "6 cards can move onto a card, and 3 to an empty"
    )

    table.click("8S")
    assert flagged(page, "held") == {"8S", "7S", "6S", "5S"}
    assert flagged(page, "target") == {"9S"}
    table.click("8")
    expect(page.locator("#toast")).to_have_text("Moving 4 cards needs 3 free cells; you have 2.")

    for typed, column in [("18v4", []), ("18v2", ["6S", "5S"]), ("18u18v3", ["7S", "6S", "5S"])]:
        page.keyboard.type(typed)
        assert (table.piles["8"], flagged(page, "held")) == (column, set())
        page.keyboard.press("u")
    page.keyboard.type("18")
    table.expect_card("5S", "8")
    assert table.assert_matches_server()["moves"] == 1


def test_keys_work_on_greek_russian_french_and_dvorak_keyboards(page, runs):
    keyboard = page.context.new_cdp_session(page)
    for keys, ctrl, moves in [
        ([("é", "Digit2"), ("п", "KeyG")], False, 1),
        ([("ζ", "KeyZ")], True, 0),
        ([("к", "KeyR")], False, 1),
        ([("z", "KeyW")], True, 0),
        ([("r", "KeyO")], False, 1),
    ]:
        for key, code in keys:
            event = {"type": "keyDown", "key": key, "code": code, "modifiers": 2 * ctrl}
            keyboard.send("Input.dispatchKeyEvent", event)
        assert runs.assert_matches_server()["moves"] == moves, keys


def test_choosing_picks_a_card_up_and_marks_where_it_can_go(new_page, site):
    page = new_page(**PHONE)
    table = Table.deal(page, site, {"tap": "choose"}, board=boards.RUNS, autoplay=False)
    table.tap("KH")
    assert (flagged(page, "held"), flagged(page, "target")) == ({"KH"}, {"g", "k", "8"})
    table.tap("k")
    assert table.assert_matches_server()["cells"][7] == "KH"


def test_a_held_finger_lights_the_kin_and_plays_nothing(new_page, site):
    page = new_page(**PHONE)
    table = Table.open(page, site)
    screen, (x, y) = page.context.new_cdp_session(page), table.point("QS")
    down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": time.time()}
    screen.send("Input.dispatchTouchEvent", down)
    assert flagged(page, "kin") == {"KS", "JS"}
    up = {"type": "touchEnd", "touchPoints": [], "timestamp": down["timestamp"] + 1}
    screen.send("Input.dispatchTouchEvent", up)
    assert (flagged(page, "kin"), table.settle().stored["version"]) == (set(), 0)


def test_the_overlapping_taps_of_two_thumbs_both_count(new_page, site):
    page = new_page(**PHONE)
    table = Table.open(page, site)
    screen, now = page.context.new_cdp_session(page), time.time()
    left, right = (
        dict(zip(("id", "x", "y"), (finger, *table.point(card)), strict=True))
        for finger, card in enumerate(["6D", "TC"])
    )
    steps = [("Start", [left]), ("Start", [left, right]), ("End", [left]), ("End", [right])]
    for kind, points in steps:
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now}
        screen.send("Input.dispatchTouchEvent", event)
    assert table.assert_matches_server()["cells"][4:6] == ["6D", "TC"]


@pytest.mark.parametrize("any_card", [False, True])
def test_after_a_flurry_of_input_every_card_lies_where_it_was_foreseen(page, site, any_card):
    network, chance = Network(page), random.Random(8)
    table = Table.deal(page, site, deal=2, any_card=any_card)
    network.spoil(delay=100)
    for _ in range(120):
        piles = {name: cards for name, cards in table.piles.items() if name[0] != "h"}
        card = chance.choice([cards[-1] for cards in piles.values() if cards])
        how = chance.random()
        if how < 0.45:
            table.click(card)
        elif how < 0.65:
            table.drag(card, chance.choice(list(piles)))
        else:
            page.keyboard.press(chance.choice("uuur"))
    foreseen = table.position
    assert table.assert_matches_server()["version"] > 40
    assert table.position == foreseen
    drawn = table.rest().page.locator(".card").evaluate_all(_BOXES)
    page.reload()
    assert table.settle().rest().page.locator(".card").evaluate_all(_BOXES) == drawn


def test_a_button_answers_the_first_tap_after_a_card_is_flicked(new_page, site):
    table = Table.open(new_page(**PHONE, reduced_motion="reduce"), site)
    before = table.position
    table.play("6e", by="finger")
    table.page.locator(".controls").get_by_role("button", name="Undo").tap()
    assert table.assert_matches_server()["undos"] == 1
    assert table.position == before


def test_the_board_leaves_pinch_zoom_alone(new_page, site):
    page = Table.open(new_page(**PHONE), site).page
    screen = page.context.new_cdp_session(page)
    for spread in range(20, 120, 10):
        fingers = [{"x": 180 + side * spread, "y": 300, "id": side + 1} for side in (-1, 1)]
        kind = "touchStart" if spread == 20 else "touchMove"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function("() => visualViewport.scale > 1.2")


def test_arrows_space_and_enter_play_without_shortcuts(page, site):
    table = Table.deal(page, site, {"shortcuts": False}, board=boards.RUNS, autoplay=False)
    page.keyboard.type("3g")
    page.get_by_role("button", name="Column 1").focus()
    for key in ["ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Space", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    table.expect_card("7H", "4")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    table.expect_card("KH", "8")
    page.keyboard.press("Control+z")
    assert table.assert_matches_server()["moves"] == 1


def test_a_screen_reader_gets_named_piles_and_cards_and_hears_each_move(page, runs):
    column = page.get_by_role("group", name="Column 4")
    expect(column.get_by_role("img")).to_have_count(2)
    expect(column.get_by_role("img").last).to_have_accessible_name("8 of hearts")
    expect(column.get_by_role("button")).to_have_accessible_name(
        "Column 4: 8 of hearts, 10 of spades"
    )
    expect(page.get_by_role("group", name="Clubs foundation").get_by_role("img")).to_have_count(1)
    page.get_by_role("button", name="Column 3").dispatch_event("click")
    column.get_by_role("button").dispatch_event("click")
    voice = page.locator(".board [aria-live] > :last-child")
    expect(voice).to_have_text("7 of hearts with 2 cards onto 8 of hearts")

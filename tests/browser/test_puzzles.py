import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.network import Network, block_sockets
from tests.browser.table import Table
from tests.puzzles.solving import right_moves, shipped_id, wrong_move

_SECOND_TAP_REACHES_CARDS = """(button) => {
    const card = document.querySelector('[data-pile="2"] .card');
    const { x, y } = card.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + 9, clientY: y + 9 };
    const pointer = (way) => new PointerEvent(`pointer${way}`, at);
    const [down, up, again] = ["down", "up", "down"].map(pointer);
    let reached = false;
    card.addEventListener("pointerdown", () => (reached = true));
    button.dispatchEvent(down);
    button.dispatchEvent(up);
    button.click();
    card.dispatchEvent(again);
    return reached;
}"""


def play_right(table, by, moves=None):
    """The solver's line names its own cells, so it is asked again after each move."""
    while not (game := table.stored)["final"] and game["moves"] != moves:
        table.play(right_moves(game).split()[0], by=by).settle().rest()


def test_a_newcomer_solves_one_by_touch_and_goes_on(site, new_page, axe):
    page = new_page(**PHONE)
    table = Table.open(page, site, "/puzzles").rest()
    puzzle = table.stored["puzzle"]
    expect(page.locator("h1")).to_have_text(f"Win in {puzzle['moves']}")
    expect(page.locator("#welcome")).to_be_visible()
    assert page.url == f"{site.url}/puzzles/{puzzle['id']}"
    play_right(table, "finger")

    solved = page.locator("#solved")
    expect(solved.locator(".badge")).to_have_text(re.compile(r"^\+\d+$"))
    expect(solved).to_be_focused()
    rating = page.context.request.get(f"{site.url}/api/stats").json()["puzzle_rating"]
    expect(page.locator("#rating")).to_have_text(str(rating))
    page.wait_for_function("() => !document.getAnimations().length")
    assert axe(page) == []
    solved.get_by_role("button", name="Share").tap()
    expect(page.get_by_role("dialog").get_by_label("Link", exact=True)).to_have_value(page.url)
    page.get_by_role("button", name="Close").tap()
    solved.get_by_role("button", name="Next puzzle").dblclick()
    expect(page).not_to_have_url(re.compile(puzzle["id"]))
    assert table.assert_matches_server()["moves"] == 0


def test_a_miss_is_told_in_every_tab_and_can_be_studied_and_tried_again(site, page, axe):
    table = Table.open(page, site, f"/puzzles/{shipped_id(3)}").rest()
    other = Table.open(page.context.new_page(), site, "/puzzles")
    page.bring_to_front()
    table.press("Solution")
    keep_trying = page.get_by_role("button", name="Keep trying")
    assert not keep_trying.evaluate(_SECOND_TAP_REACHES_CARDS)
    play_right(table, "keys", moves=1)
    before = table.position
    page.keyboard.type(wrong_move(table.stored))
    for each in other.page, page:
        expect(each.locator("#missed")).to_contain_text("leaves no win in 1 more move.")
    expect(page.locator(".move-arrow")).to_be_attached()
    assert table.position == before

    page.reload()
    expect(page.locator("#missed .badge")).to_contain_text("−")
    page.keyboard.press("s")
    expect(page.locator("#steps")).to_contain_text("Move 2 of 3")
    page.wait_for_function("() => !document.getAnimations().length")
    assert axe(page) == []
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    assert sum(table.position["foundations"].values()) == 52

    rating = page.locator("#rating").inner_text()
    page.keyboard.press("t")
    expect(page.locator(".tags")).to_have_text("Unrated", use_inner_text=True)
    play_right(table.rest(), "keys")
    expect(page.locator("#solved")).to_contain_text("Only your first try")
    expect(page.locator("#rating")).to_have_text(rating)


def test_a_move_that_the_server_never_had_survives_a_reload(site, page):
    block_sockets(page)
    network = Network(page)
    table = Table.open(page, site, f"/puzzles/{shipped_id(3)}").rest()
    network.block_http()
    table.play(wrong_move(table.stored), by="keys")
    expect(page.locator("#reconnecting")).to_be_visible()
    page.reload()
    expect(page.locator("#moves")).to_have_text("1/3")
    assert table.stored["version"] == 0
    network.allow_http()
    expect(page.locator("#missed")).to_be_visible()
    assert (table.stored["ending"], table.stored["version"]) == ("missed", 1)

"""A deal worth keeping: its star, its note, its next number, and how others fared."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.harness.visitors import RemoteVisitor

NUMBER = 4321  # no other test plays it


def test_a_star_set_in_play_is_edited_at_the_end_in_the_review_and_in_history(new_page, site, axe):
    other = RemoteVisitor(site)
    other.deal(deal=NUMBER, cells=7)
    other.play("1e")
    other.do("resign")
    page = new_page(**PHONE, reduced_motion="reduce")
    table = Table.open(page, site, f"/deal/{NUMBER}?cells=7").play("1e", by="keys")
    note, ending = page.get_by_label("A note"), page.locator("#ending")

    table.press("More")
    page.get_by_role("button", name="Star this game").click()
    note.fill("kings")
    assert axe(page) == []
    with page.expect_response(lambda reply: "kings" in (reply.request.post_data or "")):
        page.keyboard.press("Escape")

    table.press("More")
    page.get_by_role("button", name="Resign", exact=True).click()
    page.locator("#resign").get_by_role("button", name="Resign").click()
    expect(ending).to_contain_text("Others: 0 of 1 won.")
    expect(ending.locator(".primary:visible")).to_have_attribute(
        "href", f"/deal/{NUMBER + 1}?cells=7"
    )
    ending.get_by_role("button", name="Starred").click()
    expect(note).to_have_value("kings")
    page.route("**/star", lambda route: route.abort())
    note.fill("<i>two</i> kings")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog", name="Not saved")).to_contain_text("No connection")
    expect(note).to_have_value("<i>two</i> kings")
    page.unroute("**/star")
    with page.expect_response("**/star"):
        note.press("Enter")  # a second click on Save could come soon enough to be a double tap

    ending.get_by_role("link", name="Review").click()
    expect(page.locator(".star-note")).to_have_text("<i>two</i> kings")
    page.get_by_role("button", name="Starred").click()
    note.fill("three kings")
    note.press("Enter")
    expect(page.locator(".star-note")).to_have_text("three kings")

    page.goto(f"{site.url}/history?only=starred")
    expect(page.locator(".star-note")).to_have_text("three kings")
    assert axe(page) == []
    page.get_by_role("button", name="Starred").click()
    page.get_by_role("button", name="Remove star").click()
    expect(page.get_by_role("button", name="Star this game")).to_be_visible()
    expect(page.locator(".star-note")).to_be_hidden()

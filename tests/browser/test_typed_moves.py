"""A typed move is played as it is written, or not at all."""

from playwright.sync_api import expect

from tests.browser.table import Table


def test_a_run_that_cannot_move_is_refused_and_no_shorter_one_moves(page, site):
    table = Table.open(page, site, "/deal/53?cells=6&any_card=1").play("4e 47 4b 4f", by="keys")
    before = table.position
    for typed, reason in [
        ("74v2", "Moving 2 cards needs 1 free cell; you have 0."),
        ("74v3", "3♣ is covered."),
        ("74vd", "That pile has too few cards."),
        ("84v2", "2♦ is covered."),
        ("a4v2", "That pile has too few cards."),
    ]:
        page.keyboard.type(typed)
        assert table.position == before, typed
        expect(page.locator("#toast")).to_have_text(reason)
    page.keyboard.type("74v0r")
    assert table.position == before
    page.keyboard.type("74")
    table.expect_card("QD", "4")
    assert table.assert_matches_server()["version"] == 5

"""The browser is asked to keep its storage only for moves that wait, since Firefox prompts."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.harness.site import eventually
from tests.puzzles.solving import right_moves, shipped_id

COUNT_REQUESTS = """
window.requests = 0;
const { persist } = StorageManager.prototype;
StorageManager.prototype.persist = function () {
    requests += 1;
    return persist.call(this);
};
"""


@pytest.mark.parametrize("path", ["/deal/1", "/puzzles/{}"])
def test_it_is_asked_once_and_only_when_a_move_cannot_be_sent(new_page, site, path):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(COUNT_REQUESTS)
    page.clock.install()
    table = Table.open(page, site, path.format(shipped_id(3))).rest()
    table.play(right_moves(table.stored).split()[0], by="keys").settle()
    page.context.set_offline(True)
    page.clock.run_for(10_000)
    assert page.evaluate("requests") == 0

    table.play(right_moves(table.stored).split()[0], by="keys")
    expect(page.locator("#table")).to_have_attribute("data-unanswered", "1")
    eventually(lambda: page.evaluate("requests"))
    page.clock.run_for(10_000)
    assert page.evaluate("requests") == 1

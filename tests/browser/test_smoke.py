"""The one browser test that CI repeats on PostgreSQL and Redis."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.history.scripts import AT_PAR


@pytest.mark.database
def test_a_game_is_reloaded_won_listed_and_reviewed(page, site):
    first, second, *rest = AT_PAR.moves.split()
    table = Table.open(page, site, f"/deal/{AT_PAR.deal}").play(f"{first} {second}").settle()
    game, position = table.id, table.position
    page.reload()
    assert (table.settle().id, table.position) == (game, position)
    assert table.play(" ".join(rest), by="keys").assert_matches_server()["status"] == "won"

    page.goto(f"{site.url}/history")
    expect(page.locator(f'tr[data-game="{game}"]')).to_contain_text("Won")
    page.goto(f"{site.url}/games/{game}")
    expect(page.locator("#summary")).to_contain_text(f"Won in {AT_PAR.par} moves")

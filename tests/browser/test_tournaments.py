"""A tournament from its form to its winner, with the organiser watching and a guest on a phone."""

from playwright.sync_api import expect

from games import solver
from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.browser.test_accounts import new_name, submit
from tests.harness.boards import position_of
from tests.harness.visitors import PASSWORD

END_SOON = """
from datetime import timedelta
from django.utils import timezone
Tournament.objects.filter(id="{id}").update(ends_at=timezone.now() + timedelta(seconds=3))
"""


def win(table, site):
    for version, move in enumerate(solver.shortest(position_of(table.stored)).line):
        command = {"id": str(version), "version": version, "do": "move", "move": str(move)}
        table.post(site, f"/api/games/{table.id}/commands", command)


def test_a_guest_plays_through_while_the_organiser_watches(new_page, site, axe):
    desk, phone = new_page(), new_page(**PHONE, reduced_motion="reduce")
    desk.goto(f"{site.url}/accounts/signup/?next=/friends")
    submit(desk, "Sign up", username=new_name(), password1=PASSWORD, password2=PASSWORD)
    desk.get_by_role("link", name="New tournament").click()
    assert axe(desk) == []
    desk.get_by_text("Easy").click()
    submit(desk, "Create the tournament", title="Sunday Cup", deals="3")
    expect(desk.locator("#results")).to_contain_text("Nobody has played yet.")

    Table(phone).post(site, "/api/preferences", {"autoplay": False})
    phone.goto(desk.url)
    phone.get_by_label("Your name").fill("Gus")
    phone.get_by_role("button", name="Play deal 1").tap()
    expect(phone.locator("#strip-slot")).to_contain_text("Deal 1 of 3")
    table, ending = Table(phone).settle(), phone.locator("#ending")
    win(table, site)
    expect(ending).to_contain_text("100 points. Rank 1 of 1.")
    expect(desk.locator("#results tbody td")).to_contain_text(["1", "100", "100"])
    expect(ending.locator(".choices .button:visible")).to_have_text(["Results", "Star this game"])
    assert axe(phone) == []

    ending.get_by_role("button", name="Play deal 2").dblclick()
    expect(phone.locator("#strip-slot")).to_contain_text("Deal 2 of 3")
    assert table.assert_matches_server()["tournament_deal"] == 2

    site.shell(END_SOON.format(id=desk.url.rpartition("/")[2]))
    desk.reload()
    expect(desk.locator("#winners")).to_contain_text("Gus")
    assert axe(desk) == []
    desk.locator("#results").get_by_role("link", name="100").click()
    expect(desk.get_by_role("heading", name="Tournament, deal 1")).to_be_visible()

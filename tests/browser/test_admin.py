import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.harness.site import Site
from tests.harness.visitors import PASSWORD, RemoteVisitor

STAFF = f"""
from django.conf import settings
User.objects.create_superuser("boss", password="{PASSWORD}")
reviewer = User.objects.create_user("judge", password="{PASSWORD}", is_staff=True)
reviewer.groups.set(Group.objects.all())
"""


@pytest.fixture(scope="module")
def demo():
    with Site() as site:
        site.wait_for_solver()
        site.run("demo", "--days", "2")
        # The server is already running, and must keep its cookies' names across a restart.
        site.shell(f"{STAFF}settings.DEMO_MARK.unlink()")
        yield site
        assert "Traceback" not in site.log, site.log


def log_in(page, site, name):
    page.goto(f"{site.url}/admin/")
    page.locator("[name=login]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Overview")).to_be_visible()
    return page


def pile(page, name):
    return page.locator(f'[data-pile="{name}"]')


def test_a_reviewer_finds_a_flagged_game_steps_through_it_and_voids_it(demo, new_page):
    page = log_in(new_page(), demo, "judge")
    page.get_by_role("link", name="Open the queue").click()
    page.get_by_role("link", name="Review simulated-racer").click()
    expect(page.locator(".admin-signs")).to_contain_text("A pace no person keeps up")
    expect(page.locator("[data-card]")).to_have_count(0)  # the win is of today's daily
    page.get_by_role("button", name="Give up my rank and look").click()
    expect(page.locator("#verdict")).to_have_text("Solver: it knows no shorter win.")

    daily = page.get_by_role("link", name=re.compile("^Daily, ")).get_attribute("href")
    leaderboard = new_page()
    leaderboard.goto(f"{demo.url}/daily/{daily.split('/')[-3]}")
    expect(leaderboard.get_by_text("simulated-racer")).to_be_visible()

    expect(page.locator("[data-card]")).to_have_count(52)
    page.locator("#log tbody tr:has(td:text-is('1'))").get_by_role("button").click()
    for number in ("1", "2", "3"):
        expect(page.locator(".replay-place")).to_contain_text(f"Move {number} of")
        expect(page.locator("#log [aria-current] td").first).to_have_text(number)
        expect(page.locator("#log [aria-current] .pause")).to_have_text(re.compile(r"^\d\.\d\d s$"))
        page.get_by_role("button", name="Next move").click()
    page.keyboard.press("End")
    expect(page.locator('[data-pile="h"] [data-card]')).to_have_count(52)

    page.get_by_role("link", name="Void", exact=True).click()
    page.get_by_label("Reason").fill("Played by a program.")
    page.get_by_role("button", name="Void result").click()
    expect(page.locator(".admin-record tbody tr")).to_contain_text(
        re.compile("Voided a result.*judge.*Played by a program", re.DOTALL)
    )
    expect(leaderboard.get_by_text("simulated-racer")).to_have_count(0)
    expect(leaderboard.get_by_text(re.compile("simulated-")).first).to_be_visible()


def test_a_game_in_play_is_watched_live_with_its_undos_and_hints(demo, page):
    player = RemoteVisitor(demo)
    player.deal(deal=1)
    log_in(page, demo, "judge").get_by_role("link", name="Watch").click()
    page.locator("tbody th a").first.click()
    expect(page.locator("#live")).to_have_text("Watching live")

    player.play("6e")
    expect(pile(page, "e").locator("[data-card]")).to_have_attribute("data-card", "3D")
    player.do("undo")
    expect(pile(page, "e").locator("[data-card]")).to_have_count(0)
    player.do("hint")
    player.play("4f")
    rows = page.locator("#log tbody tr")
    expect(rows).to_contain_text(["Undone", "Undo", "Hint: ", "to a cell"])

    rows.first.get_by_role("button").click()
    expect(page.locator(".replay-note")).to_contain_text("This line was undone.")
    expect(page.locator(".replay-place")).to_contain_text("3♦ to a cell")
    page.get_by_role("button", name="Back to the line that stands").click()
    expect(page.locator(".replay-place")).not_to_contain_text("3♦")

    player.do("undo")
    expect(rows.nth(3)).to_contain_text("Undone")
    rows.nth(3).get_by_role("button").click()
    expect(page.locator(".replay-note")).to_contain_text("This line was undone.")
    player.do("redo")
    expect(rows.last).to_contain_text("Redo")
    expect(rows.nth(3)).not_to_contain_text("Undone")
    expect(page.locator(".replay-note")).to_be_empty()

    player.do("resign")
    expect(page.locator("#verdict")).to_contain_text("Solver: ")


def test_watching_live_is_green_only_while_it_is_true(demo, page):
    player = RemoteVisitor(demo)
    game = player.deal(deal=2)["id"]
    log_in(page, demo, "judge").goto(f"{demo.url}/admin/games/game/{game}/change/")
    live = page.locator("#live")
    expect(live).to_have_text("Watching live")
    demo.kill()
    expect(live).to_have_text("Reconnecting…")
    expect(live).not_to_contain_class("success")
    demo.start()
    expect(live).to_have_text("Watching live")

    other_tab = page.context.new_page()
    other_tab.goto(f"{demo.url}/accounts/logout/")
    other_tab.get_by_role("main").get_by_role("button", name="Log out").click()
    expect(live).to_contain_text("Not watching")


def test_ticked_games_download_as_a_spreadsheet(demo, page):
    log_in(page, demo, "judge").goto(f"{demo.url}/admin/games/game/")
    page.get_by_role("searchbox").fill("simulated-metronome")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("checkbox")).to_have_count(1)
    page.get_by_role("checkbox").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export ticked").click()
    header, row = download.value.path().read_text().splitlines()
    assert (header.split(",")[1], row.split(",")[1]) == ("player", "simulated-metronome")


@pytest.mark.parametrize(("screen", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_every_page_fits_and_is_accessible(demo, new_page, axe, screen, scheme):
    page = log_in(new_page(**screen, color_scheme=scheme), demo, "boss")
    game, player, user, day, coming = demo.shell(
        "from datetime import timedelta; game = Flag.objects.earliest('id').game\n"
        "print(game, game.player_id, game.player.user_id, game.daily, game.daily_id + timedelta(9))"
    ).split()
    for path in (
        *("", "games/flag/", "games/game/?result=won", "games/game/?since=soon", "games/action/"),
        *("games/player/", "games/deal/", "games/dailydeal/", "accounts/user/", "auth/group/"),
        *(f"games/game/{game}/change/", f"games/player/{player}/change/"),
        *(f"games/dailydeal/{day}/change/", f"games/dailydeal/{coming}/change/"),
        *(f"games/player/{player}/rename/", f"accounts/user/{user}/change/"),
    ):
        assert page.goto(f"{demo.url}/admin/{path}").ok
        if game in path:
            for warning in page.get_by_role("button", name="Give up my rank").all():
                assert axe(page) == []
                warning.click()
            expect(page.locator("#verdict")).to_contain_text("Solver: ")
        assert axe(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]

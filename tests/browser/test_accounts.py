import csv
import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.accounts.mailbox import Mailbox, link_in
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.harness.site import ROOT, Site, eventually
from tests.harness.visitors import PASSWORD, command
from tests.history import scripts


def new_name():
    return f"u{secrets.token_hex(6)}"


def submit(page, button, **fields):
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name=button).click()


def sign_up(page, site, name, then="/accounts/", **fields):
    page.goto(f"{site.url}/accounts/signup/?next={then}")
    submit(page, "Sign up", username=name, password1=PASSWORD, password2=PASSWORD, **fields)


def test_a_guest_signs_up_and_carries_on_in_a_second_browser(site, page, new_page):
    Table.open(page, site, "/deal/6").hurry(scripts.AT_PAR.moves).settle()
    table = Table.open(page, site, "/deal/1", deck="four").play("8e 8f").settle()
    game, position, name = table.id, table.position, new_name()

    page.goto(f"{site.url}/history")
    page.get_by_role("link", name="Sign up").click()
    submit(page, "Sign up", username=name, password1=PASSWORD, password2=PASSWORD)
    expect(page.get_by_text("The 2 games you played here are now in your account.")).to_be_visible()
    expect(page.locator("tr[data-game]")).to_have_count(2)

    phone = new_page(**PHONE)
    phone.goto(f"{site.url}/accounts/login/")
    submit(phone, "Log in", login=name.upper(), password=PASSWORD)
    table = Table(phone).settle()
    assert (table.id, table.position) == (game, position)
    expect(phone.locator("html")).to_have_attribute("data-deck", "four")
    table.press("Undo")
    assert table.assert_matches_server()["moves"] == 1
    phone.goto(f"{site.url}/stats")
    expect(phone.get_by_text("1 won, 0 lost")).to_be_visible()

    page.get_by_role("link", name="Deal again").click()
    again = Table(page).settle().stored
    assert (again["deal"], again["practice"]) == (6, True)


def test_a_second_device_takes_up_the_open_game_and_disturbs_nothing(site, page, new_page):
    name = new_name()
    sign_up(page, site, name)
    laptop = Table.open(page, site, "/deal/1", autoplay=False).play("8e").settle()
    game, phone = laptop.id, new_page(**PHONE)
    assert Table.open(phone, site, "/").id != game  # a guest's deal, with autoplay on
    phone.get_by_role("button", name="Site menu").click()
    phone.get_by_role("link", name="Log in").click()
    submit(phone, "Log in", login=name, password=PASSWORD)
    table = Table(phone).settle()
    assert (table.id, table.position) == (game, laptop.position)
    table.play("8f", by="finger").settle()
    laptop.expect_card(table.piles["f"][0], "f")

    for device in page, phone:
        stored = Table.open(device, site, "/").assert_matches_server()
        assert (stored["id"], stored["moves"], stored["autoplay"]) == (game, 2, False)
        device.goto(f"{site.url}/history")
        expect(device.locator("tr[data-game]")).to_have_count(1)
    assert Table.open(phone, site, "/deal/2").stored["autoplay"] is False


def slow_down(page):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 150, **speeds})


@pytest.mark.parametrize("scripted", [True, False], ids=["guarded", "without scripts"])
def test_a_double_click_signs_up_once_with_the_guests_games(site, new_page, scripted):
    page, name, posts = new_page(java_script_enabled=scripted), new_name(), []
    game = Table(page).post(site, "/api/games", {"deal": 1})["game"]
    Table(page).post(site, f"/api/games/{game['id']}/commands", command(game, "move", move="8e"))
    page.goto(f"{site.url}/accounts/signup/?next=/history")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"[name={field}]", value)
    slow_down(page)
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.get_by_role("button", name="Sign up").dblclick(delay=50, no_wait_after=True)
    expect(page.locator(".menu-button .account")).to_have_text(name)
    expect(page.locator(f'tr[data-game="{game["id"]}"]')).to_be_visible()
    assert len(posts) == 1 or not scripted


def test_a_form_that_leaves_its_page_in_place_can_be_sent_again(site, page):
    sent = []

    def download(route):
        sent.append(route.request.url)
        route.fulfill(body="a,b", headers={"Content-Disposition": "attachment"})

    page.clock.install()
    page.goto(f"{site.url}/accounts/login/")
    page.route("**/accounts/login/", download)
    page.fill("[name=login]", "ada")
    page.fill("[name=password]", PASSWORD)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    button = page.locator("main").get_by_role("button", name="Log in")
    for wake in (
        lambda: page.clock.run_for(4000),
        lambda: page.fill("[name=login]", "bea"),
        lambda: page.evaluate("dispatchEvent(new Event('pagehide'))"),
    ):
        with page.expect_download():
            button.click()
        button.click(force=True)
        expect(button).to_be_disabled()
        wake()
        expect(button).to_be_enabled()
    assert len(sent) == 3


def test_a_forgotten_password_is_reset_by_mail(page, new_page):
    with Mailbox() as mailbox, Site(EMAIL_URL=f"smtp://127.0.0.1:{mailbox.port}") as site:
        sign_up(page, site, "ada", email="ada@example.org")
        other = new_page()
        other.goto(f"{site.url}/accounts/login/")
        other.get_by_role("link", name="Forgot your password?").click()
        submit(other, "Send the link", email="ada@example.org")
        (mail,) = eventually(lambda: mailbox.messages)
        assert mail["To"] == "ada@example.org"

        other.goto(link_in(mail.get_content()))
        submit(other, "Save and log in", password1="a new phrase", password2="a new phrase")
        expect(other.locator(".menu-button .account")).to_have_text("ada")
        page.reload()
        expect(page.get_by_role("heading", name="Log in")).to_be_visible()
        submit(page, "Log in", login="ada", password="a new phrase")
        expect(page.get_by_role("heading", name="ada")).to_be_visible()


def test_the_privacy_switch_shows_what_is_stored(site, page):
    sign_up(page, site, new_name())
    switch = page.get_by_role("switch", name="Keep my name off leaderboards")
    switch.click()
    expect(page.get_by_text("Leaderboards now hide your name.")).to_be_visible()
    page.reload()
    page.context.set_offline(True)
    switch.click()
    expect(page.get_by_text("That was not saved.")).to_be_visible()
    expect(switch).to_be_checked()


def test_a_player_downloads_their_games_and_deletes_the_account(site, page):
    sign_up(page, site, new_name())
    game = Table.open(page, site).play("8e").settle().id
    page.goto(f"{site.url}/accounts/")
    texts = {}
    for kind in "CSV", "JSON":
        with page.expect_download() as download:
            page.get_by_role("link", name=kind).click()
        texts[kind] = download.value.path().read_text()
    assert [row["id"] for row in csv.DictReader(texts["CSV"].splitlines())] == [game]
    assert json.loads(texts["JSON"])["games"][0]["line"][0] == "8e"

    page.get_by_role("link", name="Delete account").click()
    submit(page, "Delete my account", password=PASSWORD)
    assert Table(page).settle().id != game
    assert page.request.get(f"{site.url}/api/games/{game}").status == 404


@pytest.fixture(scope="module")
def veteran(site):
    """The name, as wide as any can be, of an account with a long history."""
    name = new_name().ljust(30, "W")
    site.shell(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from tests.history.seeding import career, finished, player_of\n"
        f"User.objects.create_user({name!r}, password={PASSWORD!r})\n"
        f"career(player_of({name!r}), 80, days=120)\n"
        f"finished(player_of({name!r}), 777, void=True, void_reason='x' * 200, clock_ms=10**8)"
    )
    return name


def test_history_is_filtered_sorted_and_paged_in_the_browsers_time_zone(site, new_page, veteran):
    page = new_page(timezone_id="Asia/Kolkata")
    page.goto(f"{site.url}/accounts/login/?next=/history")
    submit(page, "Log in", login=veteran, password=PASSWORD)
    assert page.locator("time").first.get_attribute("datetime").endswith("+05:30")
    page.get_by_role("link", name="Won", exact=True).click()
    page.get_by_text("Filter and sort").click()
    page.get_by_label("Order").select_option(label="Most moves")
    submit(page, "Show")
    moves = page.locator("[data-label=Moves]").all_inner_texts()
    with page.expect_navigation():
        page.get_by_role("link", name="Next").click()
    moves += page.locator("[data-label=Moves]").all_inner_texts()
    assert len(moves) > 25
    counts = [int(cell.split()[0]) for cell in moves]  # moves over par come after the count
    assert counts == sorted(counts, reverse=True)
    expect(page.locator("tbody .badge.danger")).to_have_count(0)


@pytest.mark.parametrize(("screen", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_every_page_fits_and_is_accessible(site, new_page, axe, veteran, screen, scheme):
    page = new_page(**screen, color_scheme=scheme)

    def check(*paths):
        for path in paths or [None]:
            if path:
                page.goto(site.url + path)
            assert axe(page) == [], page.url
            width = page.evaluate("document.documentElement.scrollWidth")
            assert width <= screen["viewport"]["width"], page.url

    check("/history", "/stats", "/accounts/signup/", "/accounts/password/reset/")
    Table.open(page, site).play("8e").settle()
    check("/history", "/accounts/login/?next=/accounts/")
    submit(page, "Log in", login=veteran, password="wrong")
    check()
    submit(page, "Log in", login=veteran, password=PASSWORD)
    check()
    check("/history?deal=0", "/stats", "/accounts/password/change/", "/accounts/delete/")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_message_on_a_review_shows_without_moving_the_board(new_page, site, screen):
    page = new_page(**screen)
    review = f"/games/{Table.open(page, site, '/deal/6').hurry(scripts.AT_PAR.moves).settle().id}"
    sign_up(page, site, new_name(), then=review)
    expect(page.get_by_text("is now in your account")).to_be_in_viewport(ratio=1)
    head, main = (page.locator(name).bounding_box() for name in (".study-head", "main"))
    assert head["y"] == main["y"]
    page.locator("h1").click()
    expect(page.locator(".messages")).to_have_count(0)

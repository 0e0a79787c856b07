from random import Random

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.table import Table
from tests.challenges.playing import LINE
from tests.harness.boards import position_of
from tests.harness.visitors import command, signed_up


def resign_after(table, site, moves):
    """Over HTTP. The page hears of it as of another tab's moves."""
    game = table.stored
    path = f"/api/games/{game['id']}/commands"
    for move in moves:
        game = table.post(site, path, command(game, "move", move=move))["game"]
    table.post(site, path, command(game, "resign"))
    table.page.reload()


def test_a_guest_challenges_a_friend_who_answers_on_a_phone(site, new_page, axe):
    sender = new_page(reduced_motion="reduce")
    friend = new_page(**PHONE, reduced_motion="reduce")
    resign_after(Table.deal(sender, site, deal=1, autoplay=False), site, LINE[:18])
    sender.get_by_role("button", name="More").click()
    sender.get_by_role("button", name="Challenge a friend").click()
    sender.get_by_label("Your name").fill("<b>Kit")
    sender.get_by_role("button", name="Get the link").click()
    link = sender.get_by_label("Link", exact=True).input_value()
    assert axe(sender) == []
    sender.get_by_role("link", name="See who has played").click()

    friend.goto(link)
    expect(friend.get_by_role("heading", level=1)).to_contain_text("<b>Kit (guest) challenges you")
    expect(friend.get_by_role("button", name="Start")).to_be_in_viewport()
    assert axe(friend) == []
    friend.get_by_label("Your name").fill("Sam")
    friend.get_by_role("button", name="Start").click()
    table = Table(friend).settle()
    expect(sender.locator("#results")).to_contain_text("Playing")
    sender.goto(f"{site.url}/rules")

    # The sender's two cards went home within moments, and the clock runs until it is past them.
    expect(friend.locator("#ghost")).to_contain_text("<b>Kit (guest) 2")
    assert axe(friend) == []
    friend.get_by_role("button", name="Hide the ghost").click()
    expect(friend.locator("#ghost")).to_be_hidden()
    table.play("8e 7f", by="keys").settle()
    table.press("More")
    friend.get_by_role("button", name="Resign").click()
    friend.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(friend.locator("#ending")).to_contain_text("Rank 2 of 2")
    expect(friend.get_by_role("button", name="Challenge a friend")).to_be_visible()
    friend.get_by_role("link", name="Results and comparison").click()
    friend.get_by_role("link", name="Compare games").click()
    expect(friend.locator("#place")).to_have_text("Move 2 of 16 Here the games part")
    for side in "#left", "#right":
        expect(friend.locator(f"{side} .board")).to_be_in_viewport(ratio=1)
    assert axe(friend) == []
    friend.get_by_role("button", name="Next move").click()
    expect(friend.locator("#left .compare-move")).to_have_text("Game over")

    sender.goto(site.url)
    sender.get_by_role("link", name="Friends (something waits for you)").click()
    expect(sender.locator("#challenge-notice")).to_contain_text("Sam (guest) has answered")
    sender.get_by_role("link", name="Take a look").click()
    assert axe(sender) == []
    sender.get_by_role("link", name="Send one back").click()
    expect(sender.get_by_role("heading", level=1)).to_have_text("Challenge Sam (guest)")
    assert axe(sender) == []


def test_the_table_says_what_became_of_a_challenge_to_one_player(site, new_page, axe):
    page = new_page(**PHONE, reduced_motion="reduce")
    table, friend = challenge_somebody(page, site)
    game = table.stored
    path = f"/api/games/{game['id']}/commands"

    table.press("New game")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#outgoing-left")).to_contain_text("Your challenge is not sent yet.")
    expect(page.locator("#outgoing-strip")).to_have_count(0)
    page.get_by_role("link", name="Resume").click()

    for move in line_to_a_loss(game):
        game = table.post(site, path, command(game, "move", move=move))["game"]
    page.reload()
    expect(page.locator("#outgoing-stuck")).to_contain_text("Your challenge is not sent yet.")
    assert axe(page) == []
    page.get_by_role("button", name="Resign and send").click()
    expect(page.locator("#ending")).to_contain_text(f"Sent to {friend}.")
    expect(page.locator("#outgoing-stuck")).to_be_hidden()
    assert axe(page) == []
    page.get_by_role("link", name="Your challenge").click()
    expect(page.locator("#hero")).to_contain_text(f"Sent to {friend}.")


def test_a_cancelled_challenge_leaves_an_ordinary_table(site, new_page):
    page = new_page(reduced_motion="reduce")
    table, _friend = challenge_somebody(page, site)
    table.press("More")
    page.get_by_role("button", name="Cancel the challenge").click()
    expect(page.locator("#outgoing-strip")).to_have_count(0)
    left = table.settle().id
    table.press("New game")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page).to_have_url(f"{site.url}/")
    assert page.request.get(f"{site.url}/api/games/{left}").json()["game"]["final"]


def challenge_somebody(page, site):
    friend = signed_up(site).get("/accounts/profile/").headers["Location"].rpartition("/")[2]
    page.goto(f"{site.url}/challenges/new?to={friend}")
    page.get_by_role("button", name="Play a new deal").click()
    expect(page.locator("#outgoing-strip")).to_have_text(f"Challenge for {friend}")
    return Table(page).settle(), friend


def line_to_a_loss(game):
    """Moves after which none is left. The deal is random, so they have to be searched for."""
    random = Random(1)
    while True:
        position, line = position_of(game), []
        while len(line) < 30 and (moves := list(position.legal_moves())):
            move = random.choice(moves)
            position = position.play(move).autoplay()[0]
            line.append(str(move))
        if position.lost:
            return line

import re

import pytest
from playwright.sync_api import expect

from games.engine import Rules, deal, format_board, format_game, parse_line
from games.play.state import describe_position
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.harness.reference import FOLDER

BOARDS = FOLDER / "boards"
TYPED = (BOARDS / "ok-typed.txt").read_text()
PAR = "Can be won in 26 moves, and no fewer."


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def paste(page, site, text):
    page.goto(f"{site.url}/solve")
    field = page.get_by_role("textbox", name="Board")
    field.fill(text)
    return field


def upload(page, data):
    file = {"name": "board.txt", "mimeType": "text/plain", "buffer": data}
    page.get_by_label("Upload a file").set_input_files(file)


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_pasted_board_is_solved_and_its_win_replays(new_page, site, screen):
    page = new_page(**screen)
    paste(page, site, TYPED)

    press(page, "Solve")

    expect(page.locator("#verdict")).to_have_text(PAR)
    for part in ("#verdict", ".replay-controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    assert Table(page).position["columns"] == describe_position(deal(1))["columns"]
    page.keyboard.press("End")
    assert Table(page).position["foundations"] == dict.fromkeys("CDHS", 13)


def test_a_utf_16_file_fills_in_the_board(page, site):
    field = paste(page, site, "")

    upload(page, format_board(deal(1)).encode("utf-16"))

    expect(field).to_have_value(format_board(deal(1)))
    expect(page.locator("[data-card]")).to_have_count(52)


def test_a_wrong_board_is_told_its_card_and_keeps_its_text(page, site):
    text = (BOARDS / "bad-unknown-card.txt").read_text()
    field = paste(page, site, text)

    press(page, "Solve")

    expect(page.get_by_role("alert")).to_contain_text("“9X” is not a card")
    expect(field).to_have_value(text)
    expect(field).to_have_attribute("aria-invalid", "true")


def test_a_wrong_file_takes_the_place_of_the_verdict_and_can_be_corrected(page, site):
    field = paste(page, site, TYPED)
    press(page, "Solve")
    expect(page.locator("#verdict")).to_have_text(PAR)
    text = (BOARDS / "bad-twice-and-missing.txt").read_text()

    upload(page, text.encode("utf-16"))

    expect(page.get_by_role("alert")).to_have_text(
        "board.txt: On the board twice: QH. Missing: QS."
    )
    expect(field).to_have_value(text)
    expect(page.locator("#verdict")).to_be_empty()
    for part in ("#analysis", "#solution", "#rules"):
        expect(page.locator(part)).to_be_hidden()


def test_a_verdict_names_its_rules_and_one_tap_changes_them(page, site):
    paste(page, site, format_board(deal(5, Rules(4, any_card=True))))
    verdict, rules = page.locator("#verdict"), page.locator("#rules-words")

    press(page, "Solve")
    expect(verdict).to_contain_text("Can be won")
    expect(rules).to_have_text("With 4 cells, and any card in an empty column")
    press(page, "Any card")
    expect(verdict).to_contain_text("Cannot be won")
    expect(rules).to_have_text("With 4 cells, and only kings in empty columns")
    press(page, "8 cells")
    expect(verdict).to_contain_text("Can be won")
    expect(rules).to_have_text("With 8 cells, and only kings in empty columns")


def test_a_whole_game_opens_as_a_review_and_is_copied_back_the_same(new_page, site, axe):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    start, line = deal(2, Rules(6, any_card=True)), parse_line("2h ah 1e 1f")
    text = format_game(start, line)
    field = paste(page, site, "")

    upload(page, text.replace("1f", "1e").encode())
    expect(page.get_by_role("alert")).to_contain_text("board.txt: Move 4, “1e” on line 12")
    field.fill(text)
    press(page, "Review the game")
    expect(page.locator("#summary")).to_contain_text("The game is unfinished.")
    assert axe(page) == []

    press(page, "Show me")
    expect(page).to_have_url(re.compile("#end$"))
    page.reload()
    assert Table(page).position == describe_position(start.play_line(line))
    press(page, "Share")
    press(page, "Copy the game as text")
    expect(page.locator("#toast")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()") == text
    press(page, "More")
    press(page, "Solve from here")
    expect(page.locator("#summary")).to_contain_text("From move 3: Can be won")


def test_more_than_64_kb_is_refused_without_being_sent(page, site):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    field = paste(page, site, "")

    upload(page, b" " * 65537)
    expect(page.get_by_role("alert")).to_contain_text("board.txt: That is too large")
    field.fill("♠" * 22000)
    press(page, "Solve")

    expect(page.get_by_role("alert")).to_have_text(
        "That is too large for a board: the limit is 64 KB."
    )
    assert sent == []


def test_any_deal_can_be_asked_about_by_number_or_by_link(page, site):
    unwinnable = (FOLDER / "unwinnable.txt").read_text().split()[-1]
    page.goto(f"{site.url}/solve?deal=1")
    expect(page.locator("#verdict")).to_have_text(PAR)
    number = page.get_by_role("textbox", name="Deal number")

    number.fill(f"#{int(unwinnable):,}")
    expect(page.locator("#verdict")).to_be_empty()
    number.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("Cannot be won")

    number.fill("1.5")
    number.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number")


def test_play_it_deals_the_board_as_practice_under_the_chosen_rules(page, site):
    paste(page, site, format_board(deal(2)))
    page.get_by_text("Rule options").click()
    page.get_by_role("radio", name="6").check()
    page.get_by_role("switch").check()

    press(page, "Play it")

    game = Table(page).settle().assert_matches_server()
    assert Table(page).position == describe_position(deal(2, Rules(6)))
    assert (game["practice"], game["any_card"]) == (True, True)


def test_a_lost_connection_is_reported_and_solving_again_works(page, site):
    paste(page, site, TYPED)
    page.route("**/api/solve", lambda route: route.abort(), times=1)

    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.locator("#verdict")).to_be_empty()
    press(page, "Solve")

    expect(page.locator("#verdict")).to_have_text(PAR)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_solver_is_accessible(new_page, site, axe, screen, theme):
    page = new_page(**screen, color_scheme=theme, reduced_motion="reduce")
    field = paste(page, site, "")
    page.get_by_text("Rule options").click()
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_be_visible()
    assert axe(page) == []

    press(page, "Example")
    expect(field).to_have_value(format_board(deal(1)))
    press(page, "Solve")
    expect(page.locator("#verdict")).to_have_text(PAR)
    assert axe(page) == []

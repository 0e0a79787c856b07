import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from games.engine import Rules, deal, format_board, parse_line
from games.play.state import describe_position
from games.reading import read_board
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.table import Table
from tests.harness.reference import FOLDER, LOSSES, WINS
from tests.harness.visitors import RemoteVisitor

# Deal 2, lost by the 20th move of its line. Six of those went home, so players call it move 14.
LOSS = LOSSES[1]
LINE = parse_line(LOSS["moves"])
BEFORE_THE_LOSS = deal(2).play_line(LINE[:19])
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def resigned(site, moves, **keys):
    visitor = RemoteVisitor(site)
    visitor.deal(**keys)
    visitor.play(moves)
    return f"{site.url}/games/{visitor.do('resign')['id']}"


@pytest.fixture(scope="module")
def loss(site):
    return resigned(site, LOSS["moves"], deal=2, autoplay=False)


@pytest.fixture(scope="module")
def win(site):
    return f"{site.url}/games/{RemoteVisitor(site).play_reference(WINS[0])['id']}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def visit(page, address):
    page.goto(address)
    expect(page.locator(".to-win").first).to_be_attached()
    return page


def shows(page, position):
    return Table(page).position == describe_position(position)


def cards(page, kind):
    return page.locator(f".card.{kind}").evaluate_all("all => all.map((card) => card.dataset.card)")


def copied(page, name):
    press(page, "Share")
    press(page, name)
    expect(page.locator("#toast")).to_contain_text("copied")
    page.locator("#toast").evaluate("toast => toast.replaceChildren()")
    return page.evaluate("navigator.clipboard.readText()")


def rewrite_review(page, change):
    def answer(route):
        while (reply := route.fetch()).status == 202:
            pass
        review = reply.json()
        change(review)
        route.fulfill(json=review)

    page.route("**/review", answer)


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_losing_move_is_named_and_shown_beside_the_better_one(new_page, loss, screen):
    page = visit(new_page(**screen), loss)
    expect(page.locator("#summary")).to_have_text(
        "Move 14, 5♦ to a cell, lost the game. Another move still won in 12."
    )

    press(page, "Show me")

    assert shows(page, BEFORE_THE_LOSS)
    assert (cards(page, "mistaken"), cards(page, "advised")) == (["5D"], ["8D", "7D"])
    expect(page.locator("#moves [aria-current]")).to_contain_text("14 5♦ to a cell Lost the game")
    for part in ("#summary", ".board", ".replay-controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]


def test_buttons_keys_slider_list_and_chart_all_move_the_replay(page, loss):
    place = visit(page, loss).locator(".replay-place")
    assert shows(page, deal(2))

    press(page, "Next move")
    assert shows(page, deal(2).play(LINE[0]))
    page.keyboard.press("End")
    assert shows(page, deal(2).play_line(LINE))
    page.keyboard.press("ArrowLeft")
    assert shows(page, BEFORE_THE_LOSS)
    page.keyboard.press("Shift+ArrowLeft")
    expect(place).to_contain_text("Move 12 of 14")
    page.get_by_role("slider").fill("4")
    expect(place).to_contain_text("Move 5 of 14")
    press(page, "Next mistake")
    expect(place).to_contain_text("Move 7 of 14")
    page.locator("#moves button").nth(1).click()
    page.keyboard.press("ArrowDown")
    expect(place).to_contain_text("Move 3 of 14")
    page.locator("#chart > svg .losing").click(force=True)
    assert shows(page, BEFORE_THE_LOSS)


def test_a_link_opens_the_move_that_it_was_copied_at(new_page, loss):
    page = visit(new_page(**CLIPBOARD), loss)
    press(page, "Show me")

    assert copied(page, "Copy the link") == loss
    link = copied(page, "Copy a link to this move")

    expect(page).to_have_url(link)
    assert link == f"{loss}#14"
    assert shows(visit(new_page(), link), BEFORE_THE_LOSS)


def test_a_win_lists_waste_that_adds_up_to_its_moves_over_par(page, win):
    visit(page, win)

    expect(page.locator("#summary")).to_contain_text("Won in 54 moves, 28 over par.")
    wasted = page.locator("#moves .badge").all_inner_texts()
    assert sum(int(words.removeprefix("Wasted ")) for words in wasted) == 28
    assert page.locator(".move-number").all_inner_texts()[-2].strip() == "54"


def test_play_from_here_deals_that_position_as_practice_under_the_same_rules(page, site):
    rules = Rules(6, any_card=True)
    visit(page, resigned(site, "1e", deal=2, cells=6, any_card=True, autoplay=False) + "#end")

    press(page, "More")
    page.get_by_role("button", name="Play from here").dblclick()

    game = Table(page).settle().assert_matches_server()
    assert shows(page, deal(2, rules).play_line(parse_line("1e")))
    assert (game["practice"], game["any_card"], game["moves"]) == (True, True, 0)


@pytest.mark.parametrize(
    ("button", "start", "moves"),
    [("Watch the shortest win", deal(2), 14), ("Solve from here", BEFORE_THE_LOSS, 12)],
    ids=["start", "here"],
)
def test_the_shortest_win_plays_itself_through(page, loss, button, start, moves):
    page.clock.install()
    visit(page, f"{loss}#14")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3600"))

    press(page, "More")
    press(page, button)

    expect(page.locator("#summary")).to_contain_text(f"Can be won in {moves} moves, and no fewer.")
    assert shows(page, start)
    page.clock.run_for(60_000)
    assert Table(page).position["foundations"] == dict.fromkeys("CDHS", 13)
    expect(page.locator(".replay-place")).to_have_text(f"After {moves} moves")
    press(page, "Back to the game")
    assert shows(page, start)
    expect(page.locator("#summary")).to_contain_text("lost the game")


def test_solving_a_lost_position_says_that_it_cannot_be_won(page, loss):
    press(visit(page, f"{loss}#end"), "More")
    press(page, "Solve from here")

    expect(page.locator("#toast")).to_contain_text("Cannot be won")


def test_the_position_and_the_game_are_copied_as_boards_that_can_be_read_again(new_page, loss):
    page = visit(new_page(**CLIPBOARD), f"{loss}#14")

    position, game = (
        copied(page, "Copy this position as text"),
        copied(page, "Copy the game as text"),
    )

    assert position == format_board(BEFORE_THE_LOSS)
    assert read_board(game) == deal(2)
    assert " ".join(re.findall(r"^# (.*)", game, re.M)) == LOSS["moves"]


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="NOT RUN: fc-solve is not installed.")
@pytest.mark.parametrize(
    ("move", "button", "verdict"),
    [
        ("14", "Copy this position as text", "This game is solveable."),
        ("end", "Copy this position as text", "I could not solve this game."),
        ("end", "Copy the game as text", "This game is solveable."),
    ],
)
def test_freecell_solver_reads_what_is_copied(new_page, loss, move, button, verdict):
    text = copied(visit(new_page(**CLIPBOARD), f"{loss}#{move}"), button)

    command = ["fc-solve", "-l", "as", "-g", "eight_off"]
    assert verdict in subprocess.run(command, input=text, capture_output=True, text=True).stdout


def test_the_game_replays_while_its_review_is_pending_or_the_solver_is_busy(page, loss):
    held = []
    page.route("**/review", lambda route: held.append(route))
    page.goto(loss)

    press(page, "Next move")
    assert shows(page, deal(2).play(LINE[0]))
    with page.expect_request("**/review"):
        held.pop().fulfill(status=202, json={"pending": True})
    expect(page.locator("#summary")).to_contain_text("going over the game")
    with page.expect_request("**/review"):
        held.pop().fulfill(status=429, json={"error": {"code": "busy", "message": "Busy."}})
    expect(page.locator("#summary")).to_contain_text("going over the game")
    held.pop().fulfill(status=503, json={"error": {"code": "unavailable", "message": "Down."}})
    expect(page.locator("#summary")).to_have_text("Down.")
    page.unroute("**/review")
    press(page, "Try again")

    expect(page.locator("#summary")).to_contain_text("lost the game")
    assert shows(page, deal(2).play(LINE[0]))


def test_a_best_found_is_never_worded_as_a_proof(page, win):
    def unprove(review):
        review["par_proved"] = False
        for finding in review["outlooks"] + review["mistakes"]:
            finding["proved"] = False

    rewrite_review(page, unprove)
    visit(page, win)

    expect(page.locator("#summary")).to_have_text(
        "Won in 54 moves, 28 more than the best win found."
    )
    expect(page.locator("#par-name")).to_have_text("Best found")
    expect(page.locator("#moves button").first).to_contain_text("Perhaps wasted 3≤26")
    press(page, "More")
    press(page, "Watch the best win found")
    expect(page.locator("#summary")).to_contain_text("a shorter one may exist")


def test_an_undecided_position_is_not_blamed_on_a_move(page, loss):
    def undecide(review):
        review["mistakes"].pop()
        review["outlooks"][-1] = {"verdict": "unknown", "moves": None, "proved": False}

    rewrite_review(page, undecide)
    visit(page, loss)

    expect(page.locator("#summary")).to_contain_text("could not decide")
    expect(page.get_by_text("Lost the game")).to_have_count(0)


def test_a_loss_without_a_losing_move_says_why(page, site):
    unwinnable = int((FOLDER / "unwinnable.txt").read_text().split()[0])

    visit(page, resigned(site, "1e", deal=unwinnable))
    expect(page.locator("#summary")).to_have_text(
        "This deal cannot be won, so no move was to blame."
    )
    expect(page.locator(".study-side .primary:visible")).to_have_text("Play this deal")
    press(page, "More")
    expect(page.locator("#more .more .button:visible")).to_have_text(
        ["Play from here", "Solve from here"]
    )

    visit(page, resigned(site, "b8", deal=1))
    expect(page.locator("#summary")).to_contain_text("could still be won when it ended")
    expect(page.locator("#summary")).to_contain_text("still won in 25.")


def test_foundation_moves_that_open_a_game_have_no_number(page, site):
    visit(page, resigned(site, "5h 1e", deal=3, autoplay=False))

    rows = [" ".join(row.split()) for row in page.locator("#moves li").all_inner_texts()]
    assert rows[0].startswith("A♥ to its foundation")
    assert rows[1].startswith("1 9♠ to a cell")


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_review_is_accessible(new_page, axe, loss, screen, theme):
    page = visit(new_page(**screen, color_scheme=theme, reduced_motion="reduce"), f"{loss}#14")

    assert axe(page) == []
    expect(page.locator(".study-side .button:visible")).to_have_text(
        ["Learn from the mistakes", "Analyse", "Share", "More"]
    )
    press(page, "Share")
    assert axe(page) == []


def test_suits_in_sentences_are_the_decks_own(page, loss):
    visit(page, loss)
    fonts = page.evaluate("document.fonts.ready.then((all) => [...all].map((font) => font.status))")
    assert fonts == ["loaded"]

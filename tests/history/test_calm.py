"""History and statistics leave out what has nothing to say."""

from games.engine import Rules
from tests.history.seeding import finished

EXTRAS = ("By difficulty", "By rules", "?only=unassisted", "% unassisted")


def extras(visitor):
    page = visitor.get("/stats").text
    return [extra for extra in EXTRAS if extra in page]


def test_a_split_appears_once_games_fall_on_both_sides_of_it(owner, player):
    for number in (1, 2):
        finished(player, number, about={"difficulty": "easy"})
    assert extras(owner) == []
    finished(player, 3, about={"difficulty": "hard"})
    assert extras(owner) == ["By difficulty"]
    finished(player, 4, rules=Rules(6), assisted=True)
    assert extras(owner) == list(EXTRAS)


def test_one_game_needs_no_filters_unless_a_filter_left_it(owner, player):
    finished(player, 1)
    assert "Filter and sort" not in owner.get("/history").text
    finished(player, 2, "lost")
    for path in ("/history", "/history?result=won"):
        assert "Filter and sort" in owner.get(path).text


def test_history_and_statistics_are_tabs_of_one_page(guest):
    for here, heading, there in (
        ("/history", "History", "/stats"),
        ("/stats", "Statistics", "/history"),
    ):
        tabs = guest.get(here).text.partition('class="record-tabs"')[2].partition("</nav>")[0]
        assert f"<h1>{heading}</h1>" in tabs and f'href="{there}"' in tabs

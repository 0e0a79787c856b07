import html
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.engine import Rules, deal, format_board
from games.models import Game
from tests.daily.contest import start, store_deal
from tests.history import scripts
from tests.history.seeding import career, finished

NOON = datetime(2030, 3, 6, 12, tzinfo=UTC)


def numbers(visitor, query=""):
    return [game.deal.number for game in visitor.get(f"/history?{query}").context["games"]]


def row(visitor, game_id):
    return re.search(f'<tr data-game="{game_id}">.*?</tr>', visitor.get("/history").text, re.S)[0]


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


@pytest.fixture
def four_games(player):
    def on(day):
        return NOON + timedelta(days=day)

    finished(player, 1, at=on(0), moves=40, clock_ms=2000, about={"difficulty": "hard"}, undos=1)
    finished(player, 2, "lost", at=on(1), moves=5, clock_ms=4000, rules=Rules(6), practice=True)
    finished(player, 3, at=on(2), moves=26, clock_ms=1000, assisted=True, void=True)
    finished(player, 4, at=on(3), moves=30, clock_ms=3000, about={"par": 20})


def test_a_row_tells_the_whole_game_in_the_players_time_zone(owner, player):
    marks = {"assisted": True, "practice": True, "void": True, "void_reason": "<b>Too quick</b>"}
    about = {"difficulty": "hard"}
    game = finished(player, 7, at=NOON, rules=Rules(6, True), about=about, **marks)
    owner.client.cookies["tz"] = "Pacific/Auckland"
    assert words(row(owner, game.id)) == (
        "7 Mar 2030 01:00 Deal 7 6 cells, any card · Hard Won Assisted Practice Void "
        "Void: <b>Too quick</b> 30 5 over 25 1:00 Review Deal again Star this game"
    )
    assert 'href="/deal/7?cells=6&amp;any_card=1"' in row(owner, game.id)


def test_a_par_that_is_not_proved_is_shown_as_a_bound(owner, player):
    game = finished(player, 1, about={"par_proved": False})
    assert "30 ≤ 25 1:00" in words(row(owner, game.id))


def test_open_games_are_listed_to_resume_and_dropped_ones_are_not(guest):
    dropped = guest.deal(deal=1)
    guest.deal(deal=2, replaces=dropped["id"])
    stuck = scripts.play(guest, scripts.STUCK)
    assert numbers(guest) == numbers(guest, "result=open") == [14, 2]
    assert "Lost No moves left · you can still undo" in words(row(guest, stuck["id"]))
    assert words(row(guest, stuck["id"])).endswith("Resume Star this game")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [4, 3, 2, 1]),
        ("result=won", [4, 3, 1]),
        ("result=lost", [2]),
        ("rules=6", [2]),
        ("difficulty=hard", [1]),
        ("only=counted", [4, 1]),
        ("only=clean", [4]),
        ("only=assisted", [3]),
        ("only=unassisted&result=won", [4, 1]),
        ("only=practice", [2]),
        ("only=void", [3]),
        ("only=daily", []),
        ("deal=3", [3]),
        ("deal=+MS3", [3]),
        ("sort=deal_par", [4, 3, 2, 1]),
        ("sort=-deal_par", [3, 2, 1, 4]),
        ("since=2030-03-07&until=2030-03-08", [3, 2]),
        ("sort=date", [1, 2, 3, 4]),
        ("sort=moves", [2, 3, 4, 1]),
        ("sort=par", [3, 4, 1, 2]),
        ("sort=-par", [1, 4, 3, 2]),
        ("sort=-time", [2, 4, 1, 3]),
        ("sort=deal", [1, 2, 3, 4]),
    ],
)
def test_games_are_filtered_and_sorted(owner, four_games, query, expected):
    assert numbers(owner, query) == expected


@pytest.mark.parametrize(
    "query",
    [
        *("sort=player__user__password", "result=<script>", "deal=%00", f"deal={'9' * 5000}"),
        *("deal=ms", "deal=ms0", "rules=3", "since=0001-01-01", "until=9999-12-31", "since=soon"),
    ],
)
def test_a_filter_that_makes_no_sense_is_reported_and_ignored(owner, four_games, query):
    owner.client.cookies["tz"] = "Pacific/Auckland"
    response = owner.get(f"/history?{query}")
    assert "A filter was ignored." in response.text
    assert "<script>" not in response.text
    assert len(response.context["games"]) == 4


def test_each_heading_sorts_by_its_own_column(owner, player):
    for number, (par, moves) in enumerate([(30, 31), (20, 45), (25, 28)], 1):
        finished(player, number, moves=moves, about={"par": par})
    links = dict(
        map(reversed, re.findall(r'href="\?(sort=\w+)">(\w+)', owner.get("/history").text))
    )
    assert (numbers(owner, links["Par"]), numbers(owner, links["Moves"])) == ([2, 3, 1], [3, 1, 2])


def test_an_open_daily_shows_the_time_on_its_clock_now(owner, player, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    finished(player, 1000, clock_ms=600_000)
    game = start(owner, store_deal(timezone.localdate()).date)
    assert numbers(owner, "sort=time") == [None, 1000]
    time_machine.shift(timedelta(minutes=90))
    assert "1:30:00 running" in words(row(owner, game["id"]))
    assert numbers(owner, "sort=time") == [1000, None]
    assert b",5400.0," in owner.get("/history/export.csv").getvalue()


def test_pages_show_every_game_once_even_among_ties(owner, player):
    career(player, 60, days=0)
    Game.objects.update(moves=1)
    pages = [numbers(owner, f"sort=moves&page={page}") for page in (1, 2, 3)]
    assert [len(page) for page in pages] == [25, 25, 10]
    assert len({number for page in pages for number in page}) == 60
    assert numbers(owner, "sort=moves&page=99") == pages[2]
    assert numbers(owner, "sort=moves&page=x") == pages[0]
    assert 'href="?sort=moves&amp;page=2"' in owner.get("/history?sort=moves").text


def test_only_a_guest_is_invited_to_keep_their_games(guest, owner):
    for visitor in guest, owner:
        visitor.deal(deal=1)
        assert "Sign up to keep them" not in visitor.get("/history").text  # nothing to keep yet
        visitor.play("8e")
    assert "Sign up to keep them" in guest.get("/history").text
    assert "Sign up to keep them" not in owner.get("/history").text


def test_a_pasted_board_is_dealt_again_for_its_owner_alone(owner, stranger, guest):
    first = owner.deal(board=format_board(deal(3, Rules(6, True))), any_card=True)
    owner.play(next(iter(first["legal"])))
    owner.do("resign")
    again = f"/history/{first['id']}/again"
    assert f'action="{again}"' in row(owner, first["id"])
    assert [visitor.client.post(again).status_code for visitor in (stranger, guest)] == [404, 404]
    assert owner.get(again).status_code == 405
    second = owner.get("/api" + owner.client.post(again).url).json()["game"]
    assert second["id"] != first["id"]
    assert all(second[key] == first[key] for key in ("columns", "cells", "any_card", "practice"))


def test_a_daily_is_dealt_again_only_from_its_own_page(owner):
    today = timezone.localdate().isoformat()
    game = owner.deal(daily=today)
    owner.do("resign")
    assert f'href="/daily/{today}"' in row(owner, game["id"])
    assert owner.client.post(f"/history/{game['id']}/again").status_code == 404

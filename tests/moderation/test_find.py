import csv
import html
import io
import re
from datetime import timedelta
from itertools import repeat

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.moderation import overview, search
from games.play.apply import fresh_game
from tests.harness.reference import WINS
from tests.moderation.conftest import FRIDAY, GAMES, TODAY, act, listed, resigned

TODAY_IN_PRINT = (
    *("5 Mar 2027", "Fri 5 Mar 2027", "Daily, 5 Mar 2027", "Daily deal, 5 March 2027"),
    *("Friday 5 March", "Eight Off daily, 2027-03-05", "https://example.org/daily"),
    *("https://example.org/daily/2027-03-05?page=2", "/admin/games/dailydeal/2027-03-05/change/"),
)


@pytest.fixture
def games(owner, stranger, guest, win_daily, time_machine):
    time_machine.move_to(FRIDAY - timedelta(days=3))
    found = {"old": resigned(owner, 11), "small": resigned(stranger, 11, cells=5)}
    time_machine.move_to(FRIDAY, tick=False)
    found["flagged"] = win_daily(owner, repeat(0.1))
    time_machine.shift(120)
    guest.deal(deal=1234, any_card=True)
    found["live"] = Game.objects.get(id=guest.do("hint")["id"])
    return found


def found(admin, games, **query):
    names = {game: name for name, game in games.items()}
    return " ".join(sorted(names[game] for game in listed(admin, **query)))


def test_games_are_found_by_player_id_or_deal(reviewer, games):
    for text, expected in {
        "OWNER": "flagged old",
        "trang": "small",
        str(games["live"].player): "live",
        games["old"].id: "old",
        f"https://example.org/games/{games['old'].id}": "old",
        "11": "old small",
        "Deal 1,234": "live",
        TODAY.isoformat(): "flagged",
        "nobody": "",
        "ms1234": "live",
        "https://example.org/deal/MS11": "old small",
        "https://example.org/deal/11?cells=5": "small",
        "/deal/1234?any_card=1": "live",
        "/deal/11?any_card=1": "",
        "https://example.org/solve?deal=11": "old small",
        f"example.org/games/{games['old'].id}#12": "old",
        f"https://example.org{GAMES}{games['old'].id}/change/": "old",
        f"https://example.org/admin/games/player/{games['small'].player_id}/change/": "small",
        f"https://example.org/admin/games/deal/{games['live'].deal_id}/change/": "live",
        **dict.fromkeys(TODAY_IN_PRINT, "flagged"),
        "2 Mar 2027, 08:00": "old small",
        "2 Mar 2027 08:01": "",
        "31 Feb 2027": "",
        "9999-12-31 10:00": "",
        "%": "",
        "9" * 30: "",
    }.items():
        assert found(reviewer, games, q=text) == expected, text


@pytest.mark.parametrize("few_deals", [1, 1000])
def test_each_filter_keeps_only_its_games(reviewer, games, monkeypatch, few_deals):
    monkeypatch.setattr(search, "_FEW_DEALS", few_deals)
    act(reviewer, f"games/game/{games['small'].id}/void")
    for name, value, expected in [
        ("result", "won", "flagged"),
        ("result", "lost", "old small"),
        ("result", "playing", "live"),
        ("result", "live", "live"),
        ("result", "void", "small"),
        ("since", TODAY, "flagged live"),
        ("until", TODAY - timedelta(days=3), "old small"),
        ("rules", "standard", "flagged old"),
        ("rules", "any_card", "live"),
        ("rules", "5", "small"),
        ("daily", "ranked", "flagged"),
        ("daily", "yes", "flagged"),
        ("daily", "no", "live old small"),
        ("assisted", "yes", "live"),
        ("assisted", "no", "flagged old small"),
        ("flagged", "waiting", "flagged"),
        ("flagged", "yes", "flagged"),
        ("flagged", "no", "live old small"),
    ]:
        assert found(reviewer, games, **{name: value}) == expected, (name, value)
    assert found(reviewer, games, q="owner", result="lost") == "old"
    assert found(reviewer, games, daily="yes", rules="standard") == "flagged"
    assert found(reviewer, games, daily="yes", rules="5") == ""


def test_a_player_a_deal_and_a_daily_each_link_to_their_games(reviewer, games):
    for page, expected in {
        f"player/{games['old'].player_id}": "flagged old",
        f"deal/{games['small'].deal_id}": "small",
        f"dailydeal/{TODAY}": "flagged",
    }.items():
        text = reviewer.get(f"/admin/games/{page}/change/").text
        name, key = re.search(rf'href="{GAMES}\?(player|deal)=(\d+)"', text).groups()
        assert found(reviewer, games, **{name: key}) == expected


def test_players_are_found_by_name_and_kind(staff, games):
    players = "/admin/games/player/"
    act(staff, f"games/player/{games['small'].player_id}/ban")
    assert listed(staff, players, q="OWN") == [games["old"].player]
    assert listed(staff, players, kind="guest") == [games["live"].player]
    assert listed(staff, players, kind="banned") == [games["small"].player]
    assert listed(staff, players, q=f"/games/{games['live'].id}") == [games["live"].player]


def test_accounts_are_listed_under_players_even_before_a_first_login(
    staff, reviewer, guest, django_user_model
):
    players = "/admin/games/player/"
    guest.deal(deal=1)
    django_user_model.objects.create_user("new", email="someone@example.org")
    page = staff.get("/admin/accounts/user/", follow=True)
    assert sorted(map(str, page.context["rows"])) == ["new", "reviewer", "staff"]
    assert "someone@example.org" in page.text and "Accounts</a>" not in page.text
    for query, names in {"q=someone@": ["new"], "kind=staff": ["reviewer", "staff"]}.items():
        rows = staff.get(f"/admin/accounts/user/?{query}", follow=True).context["rows"]
        assert sorted(map(str, rows)) == names

    [new] = listed(reviewer, players, q="new")
    assert listed(reviewer, players, q="someone@") == []
    for path in (players, f"{players}{new.pk}/change/"):
        assert "someone@example.org" not in reviewer.get(path).text
    form = staff.get(f"/admin/accounts/user/{new.user_id}/change/")
    assert [str(item.label) for item in form.context["menu"] if item.current] == ["Players"]


def test_the_record_is_searched_by_player_game_and_date(staff, games):
    for name in ("old", "small"):
        act(staff, f"games/game/{games[name].id}/void")
    act(staff, f"games/dailydeal/{TODAY + timedelta(days=1)}/preview")
    for text, expected in {
        "stranger": [games["small"].id],
        "owner’s game": [games["old"].id],
        f"https://example.org/games/{games['old'].id}": [games["old"].id],
        "Sat 6 Mar": ["2027-03-06"],
        "5 Mar 2027": ["2027-03-06", games["small"].id, games["old"].id],
        "5 Mar 2027, 07:00": [],
    }.items():
        rows = listed(staff, "/admin/games/action/", q=text)
        assert [action.subject for action in rows] == expected, text


@pytest.mark.parametrize(
    "query",
    [{"since": "soon"}, {"until": "9999-12-31"}, {"result": "x"}, {"q": "\0"}, {"deal": "9" * 30}],
    ids=repr,
)
def test_a_bad_filter_is_named(reviewer, query):
    page = reviewer.get(GAMES, query_params=query)
    assert list(page.context["filter"].errors) == list(query)
    assert 'role="alert"' in page.text


def test_pages_hold_every_game_once_even_those_dealt_at_one_moment(owner, reviewer):
    first = resigned(owner)
    Game.objects.bulk_create(
        fresh_game(first.deal, FRIDAY - timedelta(seconds=n // 40), player=first.player)
        for n in range(119)
    )
    seen, query = [], [""]
    while query:
        with CaptureQueriesContext(connection) as queries:
            page = reviewer.get(GAMES + html.unescape(query[0]))
        assert len(queries) < 20
        assert not any("COUNT(" in each["sql"] for each in queries)
        seen += page.context["rows"]
        query = re.findall(r'rel="next" href="([^"]+)"', page.text)
    assert seen == list(Game.objects.order_by("-created_at", "-id"))
    assert listed(reviewer, after="nonsense") == seen[:50]


def exported(admin, query="", **fields):
    response = admin.client.post(f"{GAMES}export/?{query}", fields)
    return list(csv.DictReader(io.StringIO(b"".join(response.streaming_content).decode())))


def test_the_export_holds_the_ticked_games_or_every_match(reviewer, games):
    [row] = exported(reviewer, game=[games["flagged"].id, "\0"])
    assert (row["player"], row["daily"], row["flagged"]) == ("owner", str(TODAY), "true")
    assert [row["deal"] for row in exported(reviewer, "result=lost", all="")] == ["11", "11"]
    assert "Tick the games" in reviewer.client.post(f"{GAMES}export/", follow=True).text


def test_a_long_export_has_every_game_once(owner, reviewer):
    first = resigned(owner)
    Game.objects.bulk_create(
        fresh_game(first.deal, FRIDAY, player=first.player) for _ in range(600)
    )
    ids = [row["id"] for row in exported(reviewer, all="")]
    assert len(ids) == len(set(ids)) == 601


def test_no_exported_cell_is_a_formula(owner, reviewer, django_user_model):
    act(reviewer, f"games/game/{resigned(owner).id}/void", reason="=1+1")
    django_user_model.objects.filter(username="owner").update(username="@SUM(A1)")
    [row] = exported(reviewer, all="")
    assert (row["player"], row["void_reason"]) == ("'@SUM(A1)", "'=1+1")


def test_the_overview_counts_days_results_live_games_and_the_queue(reviewer, games, stranger):
    stranger.play_reference(WINS[0])
    stranger.deal(deal=5)  # never moved in
    figures = reviewer.get("/admin/").context
    assert [count for _, count in figures["games_by_day"][-4:]] == [2, 0, 0, 2]
    assert figures["players_by_day"][-1] == (TODAY, 2)
    assert [rate for _, rate in figures["win_rate_by_day"][-4:]] == [0, None, None, 100]
    assert (figures["win_rate"], figures["playing_now"], figures["waiting"]) == (50, 2, 1)
    assert (figures["attempts"], figures["entries"]) == (1, 1)


def test_the_log_has_undos_hints_and_times_and_can_be_read_in_parts(owner, reviewer):
    owner.deal(deal=1)
    owner.play("6e")
    owner.do("undo")
    game = f"{GAMES}{owner.do('hint')['id']}"
    events = reviewer.get(f"{game}/log/").json()["events"]
    assert [event["do"] for event in events] == ["move", "undo", "hint"]
    assert reviewer.get(f"{game}/log/?after=2").json()["events"] == events[2:]
    assert reviewer.get(f"{game}/log/?after=-1").status_code == 400
    assert reviewer.get(f"{game}/review/").json()["error"]["code"] == "not_final"
    owner.do("resign")
    assert reviewer.get(f"{game}/review/").json()["verdict"] == "winnable"


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's query plan.")
def test_void_games_are_found_without_reading_the_others(staff):
    with CaptureQueriesContext(connection) as queries:
        staff.get(f"{GAMES}?result=void")
    (search_sql,) = [query["sql"] for query in queries if query["sql"].endswith("LIMIT 51")]
    plan = connection.cursor().execute(f"EXPLAIN QUERY PLAN {search_sql}").fetchall()
    assert [step[-1].split()[-1] for step in plan] == ["game_void"]


def test_the_win_rate_rounds_a_half_up():
    assert overview.Day(TODAY, games=8, players=1, won=5, lost=3).win_rate == 63

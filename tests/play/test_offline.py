"""What the server does for a browser that played with no network."""

import json
import re
from datetime import timedelta

import pytest
from django.utils import translation

from games import solver
from games.engine import Rules
from games.models import Deal, Game
from games.moderation.verify import audit
from games.play import reserve
from games.play.messages import Command
from games.play.store import Request, settle
from tests.daily.contest import NOON, TODAY, store_deal
from tests.harness.reference import LOSSES, WINS
from tests.harness.visitors import PASSWORD, Visitor


@pytest.fixture
def wait(time_machine):
    time_machine.move_to(NOON, tick=False)
    return lambda seconds: time_machine.shift(timedelta(seconds=seconds))


def stored(visitor):
    return Game.objects.get(id=visitor.game["id"])


def test_the_line_holds_all_that_undo_and_redo_can_reach(guest, stranger, staff):
    start = guest.deal(deal=1)
    guest.play("6e 6f 1g")
    guest.do("undo")
    path = f"/api/games/{start['id']}/line"
    answer = guest.get(path).json()
    assert answer["game"]["version"] == 4
    assert answer["line"] == {
        "start": {key: start[key] for key in ("columns", "cells", "foundations")},
        "steps": ["6e", "6f 6h 6h fh", "1g"],
        "cursor": 2,
    }
    assert guest.get("/").context["boot"]["line"] == answer["line"]
    assert [other.get(path).status_code for other in (stranger, staff)] == [404, 404]


def test_the_table_resumes_the_latest_game_that_has_a_move(wait, guest):
    guest.deal(deal=1)
    moved = guest.play("1e")
    wait(60)
    guest.deal(deal=2)
    assert guest.get("/").context["boot"]["game"]["id"] == moved["id"]
    assert guest.get("/deal/ms2").context["boot"]["game"]["id"] == guest.game["id"]


def test_a_page_may_add_time_up_to_what_has_passed_and_never_take_any_away(wait, guest):
    guest.deal(deal=1)
    wait(60)
    assert guest.do("move", move="1e", clock_ms=25_000)["clock_ms"] == 25_000
    assert guest.do("move", move="1f", clock_ms=36_000)["clock_ms"] == 36_000
    wait(4)
    assert guest.do("undo", clock_ms=1)["clock_ms"] == 40_000
    beat = {"type": "presence", "visible": False, "clock_ms": 10**15}
    assert guest.send(beat)["clock_ms"] == 64_000
    guest.do("resign")
    assert audit(stored(guest)) == []


def test_a_result_is_dated_by_when_it_was_played(wait, guest):
    for ago_ms, after_the_deal in [(3_000_000, 600), (10**15, 0)]:
        guest.deal(deal=1)
        wait(3600)
        guest.play("1e")
        guest.do("resign", ago_ms=ago_ms)
        game = stored(guest)
        assert game.ended_at - game.created_at == timedelta(seconds=after_the_deal)
        assert audit(game) == []


def test_a_ranked_daily_keeps_the_servers_time(wait, guest):
    store_deal(TODAY)
    guest.deal(daily=str(TODAY))
    wait(600)
    assert guest.do("resign", clock_ms=1, ago_ms=590_000)["clock_ms"] == 600_000
    assert stored(guest).ended_at == NOON + timedelta(seconds=600)


@pytest.mark.parametrize("key", ["clock_ms", "ago_ms"])
@pytest.mark.parametrize("value", [-1, "soon", 1.5])
def test_a_time_that_is_no_time_is_refused_by_name(guest, key, value):
    guest.deal(deal=1)
    error = guest.attempt("move", move="1e", **{key: value})["error"]
    assert error["code"] == "malformed"
    assert key in error["message"]


def test_a_hint_with_no_answer_in_it_is_no_assistance(guest, monkeypatch):
    unknown = solver.Solution(solver.Verdict.UNKNOWN, (), None, False)
    monkeypatch.setattr(solver, "shortest", lambda position, budget: unknown)
    guest.deal(deal=1)
    reply = guest.attempt("hint")
    assert (reply["hint"]["verdict"], reply["game"]["assisted"]) == ("unknown", False)
    assert set(reply["hint"]) == {"verdict", "move", "card", "moves", "shortest", "reason"}
    assert audit(stored(guest)) == []


def draw(visitor, **options):
    return visitor.post("/api/spare-deals", options).json()


def claim(visitor, spare, **keys):
    reply = visitor.post("/api/spare-deals/play", {"ticket": spare["ticket"], **keys}).json()
    visitor.game = reply["game"]
    return reply


def test_a_deal_in_hand_is_winnable_and_stores_no_game(guest):
    game = draw(guest, cells=6, any_card=True, difficulty="easy")["game"]
    assert (game["winnable"], game["difficulty"], game["any_card"]) == (True, "easy", True)
    assert len(game["cells"]) == 6
    assert not Game.objects.exists()


def test_a_whole_hand_comes_in_one_request_and_stores_nothing(guest):
    hand = draw(guest, count=5, difficulty="expert")["spares"]
    assert len({spare["game"]["deal"] for spare in hand}) == 5
    assert not Deal.objects.exists()
    shown, game = hand[0]["game"], claim(guest, hand[0])["game"]
    for key in ("id", "columns", "par", "par_proved", "difficulty"):
        assert game[key] == shown[key]
    for count in (0, 11, "5"):
        assert "“count”" in draw(guest, count=count)["error"]["message"]


def test_a_hand_holds_no_deal_that_its_player_has_had(guest, monkeypatch):
    had, new, *_ = reserve.numbers(Rules(), None)
    monkeypatch.setattr(reserve, "numbers", lambda *_: frozenset({had, new}))
    guest.deal(deal=had)
    assert {draw(guest)["game"]["deal"] for _ in range(5)} == {new}


def test_a_ticket_makes_one_game_however_often_it_is_sent(wait, guest):
    spare = draw(guest)
    wait(100)
    first = claim(guest, spare, held_ms=0, autoplay=False)["game"]
    assert first["id"] == spare["game"]["id"]
    assert (first["columns"], first["autoplay"]) == (spare["game"]["columns"], False)
    guest.do("move", move="1e", clock_ms=10**6)
    assert claim(guest, spare)["game"]["version"] == 1
    assert (stored(guest).created_at, stored(guest).clock_ms) == (NOON, 100_000)
    assert audit(stored(guest)) == []
    assert Game.objects.count() == 1


def test_games_from_the_hand_keep_their_order_however_they_arrive(wait, guest):
    spares = draw(guest, count=3)["spares"]
    wait(10)
    for spare, held_ms, after in zip(spares, (10**15, 9001, 9000), (10, 9.001, 9), strict=True):
        claim(guest, spare, held_ms=held_ms)
        assert stored(guest).created_at == NOON + timedelta(seconds=after)


def test_a_guests_ticket_follows_a_login_and_an_accounts_stays_its_own(guest, owner, stranger):
    guests, owners = draw(guest), draw(owner)
    guest.client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    assert claim(guest, guests)["game"]["id"] == guests["game"]["id"]
    for other, spare in [(stranger, guests), (stranger, owners), (Visitor(), owners)]:
        assert claim(other, spare)["error"]["code"] == "not_found"
    assert claim(owner, {"ticket": owners["ticket"][1:]})["error"]["code"] == "malformed"


def test_a_deal_opened_twice_counts_once(guest):
    won, moves = WINS[0]["deal"], WINS[0]["moves"]
    first, second = (guest.deal(deal=won, autoplay=False) for _ in range(2))
    for guest.game in (first, second):
        guest.state()
        guest.play(moves)
    assert guest.game["practice"]
    assert guest.get("/api/stats").json()["played"] == 1
    assert [audit(game) for game in Game.objects.all()] == [[], []]


def test_two_games_of_a_deal_that_end_in_one_commit_count_once(guest):
    ids = []
    for _ in range(2):
        guest.deal(deal=1)
        ids.append(guest.play("1e")["id"])
    settle([Request(game, None, Command("end", None, "resign")) for game in ids])
    assert [Game.objects.get(id=game).practice for game in ids] == [False, True]


def test_practice_cannot_take_away_a_loss_that_may_still_be_undone(guest):
    lost = guest.play_reference(LOSSES[0])
    guest.deal(deal=LOSSES[0]["deal"], any_card=LOSSES[0]["any_card"])
    guest.play("1e")
    guest.do("resign")
    assert not Game.objects.get(id=lost["id"]).practice


def test_the_service_worker_keeps_nothing_of_a_player(owner):
    owner.post("/api/preferences", {"theme": "dark"})
    game = owner.deal(deal=1)
    for path in ("/offline/table", "/offline/notice"):
        text = owner.get(path).text
        assert text == Visitor().get(path).text
        assert game["id"] not in text and "csrfmiddlewaretoken" not in text


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_service_worker_keeps_every_file_that_its_pages_name_or_load(db, client, language):
    def text(path):
        with translation.override("en"):  # or the request's language would outlast this test
            return client.get(path, headers={"Accept-Language": language}).text

    files = json.loads(re.match(r"self.release = (.*);", text("/service-worker.js"))[1])["files"]
    pages = text("/offline/table") + text("/offline/notice")
    named = set(re.findall(r'"(/(?:static|translations)/[^"#]+)', pages))
    assert "/static/js/play/main.js" in named
    lazy = {"/static/js/play/later.js", "/static/fonts/suits.woff2"}
    assert (lazy | named) - set(files) == set(), "Begin the names of a table's files with “table”."
    assert len(files) == len(set(files))  # or the browser would keep none


def test_a_cookie_names_the_account_only_while_it_is_logged_in(wait, owner, guest):
    assert "account" not in guest.get("/").cookies
    assert owner.get("/").cookies["account"].value == owner.client.session["_auth_user_id"]
    assert "account" not in owner.get("/").cookies
    wait(2 * 24 * 3600)
    assert owner.get("/").cookies.keys() >= {"account", "sessionid"}
    assert owner.client.post("/accounts/logout/").cookies["account"]["max-age"] == 0

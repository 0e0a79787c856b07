"""The leaderboard and the standings as JSON say what their pages do."""

import pytest

from games.daily import schema
from games.models import Game
from tests.daily.contest import DAY, TODAY, enter, ranks, win
from tests.harness.visitors import refusal


def rows(visitor, path):
    return [(row["rank"], row["name"]) for row in visitor.get(path).json()["results"]]


@pytest.fixture
def field(member, django_user_model):
    for name, moves in ("ann", 30), ("bob", 30), ("shy", 40), ("gone", 20), ("dev", 50):
        enter(visitor := member(name), moves)
        visitor.post("/accounts/privacy/", {"anonymous": name == "shy"})
    enter(member("lost"), status="lost")
    django_user_model.objects.filter(username="gone").update(is_active=False)


@pytest.mark.parametrize("path", ["", f"/{TODAY}", "/standings", "/standings/2027-03"])
def test_the_rows_are_the_pages_and_come_a_page_at_a_time(field, guest, path, monkeypatch):
    shown = ranks(guest, f"/daily{path}")
    assert sorted(shown) == [(1, "ann"), (1, "bob"), (3, "Anonymous"), (4, "dev")]
    assert rows(guest, f"/api/daily{path}") == shown
    monkeypatch.setattr(schema, "ROWS", 1)
    pages = [rows(guest, f"/api/daily{path}?page={page}") for page in range(1, 6)]
    assert pages == [[row] for row in shown] + [[]]
    assert rows(guest, f"/api/daily{path}?page=999999") == []
    for page in "0", "x", "9" * 30:
        assert refusal(guest.get(f"/api/daily{path}?page={page}")) == (400, "malformed")


def test_a_games_id_is_kept_from_whoever_could_still_use_its_solution(field, owner, guest, clock):
    def games(visitor):
        return {row["game"] for row in visitor.get(f"/api/daily/{TODAY}").json()["results"]}

    win(guest)
    assert games(owner) == games(guest) == {None}
    enter(owner, status="lost")
    assert Game.objects.filter(id__in=games(owner)).count() == 4
    clock.shift(2 * DAY)
    assert games(guest) == games(owner)


def test_the_caller_is_told_their_own_place(field, owner, guest):
    assert owner.get("/api/daily").json()["you"] is None
    enter(owner, 45)
    board = owner.get("/api/daily").json()
    assert board["you"] == {"rank": 4, "moves": 45, "undos": 0, "clock_ms": 60_000, "listed": True}
    assert (board["players"], board["did_not_win"], board["open"]) == (5, 1, True)
    assert owner.get("/api/daily/standings").json()["you"]["rank"] == 4
    win(guest)
    assert guest.get("/api/daily").json()["you"]["listed"] is False


@pytest.mark.parametrize("path", ["2027-03-20", "2019-12-31", "2027-02-30", "standings/2028-01"])
def test_a_time_without_a_daily_is_not_found(guest, path):
    assert refusal(guest.get(f"/api/daily/{path}")) == (404, "not_found")

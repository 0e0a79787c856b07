"""History as JSON."""

import json
from datetime import UTC, datetime

import pytest

from games.history import schema
from tests.harness.visitors import refusal


def deals(visitor, **query):
    answer = visitor.get("/api/history", query_params=query).json()
    return [game["deal"] for game in answer["games"]]


@pytest.fixture(autouse=True)
def _three_games(time_machine, owner):
    for number, day, hour in (1, 9, 12), (2, 10, 8), (3, 10, 16):
        time_machine.move_to(datetime(2027, 3, day, hour, tzinfo=UTC), tick=False)
        owner.play(next(iter(owner.deal(deal=number)["legal"])))
        if number < 3:
            owner.do("resign")


def test_it_has_the_callers_games_as_the_export_does_and_nobody_elses(owner, stranger, guest):
    exported = json.loads(owner.get("/history/export.json").getvalue())["games"]
    listed = owner.get("/api/history?sort=date").json()["games"]
    assert len(listed) == 3
    assert all(game.items() <= whole.items() for game, whole in zip(listed, exported, strict=True))
    for other in stranger, guest:
        assert other.get("/api/history").json() == {"total": 0, "games": []}


def test_it_takes_the_pages_filters_and_a_time_for_since(owner):
    assert deals(owner, result="lost") == [2, 1]
    assert deals(owner, since="2027-03-10") == deals(owner, since="2027-03-10T08:00:00Z") == [3, 2]
    assert deals(owner, since="2027-03-10T10:00:01+02:00") == [3]


def test_a_page_past_the_last_is_empty(owner, monkeypatch):
    monkeypatch.setattr(schema, "ROWS", 2)
    assert [deals(owner, page=page) for page in (1, 2, 3)] == [[3, 2], [1], []]
    assert owner.get("/api/history?page=3").json()["total"] == 3


@pytest.mark.parametrize("query", ["since=soon", "since=0001-01-01", "only=x", "page=-1"])
def test_a_bad_value_is_refused_by_its_key(owner, query):
    response = owner.get(f"/api/history?{query}")
    assert refusal(response) == (400, "malformed")
    assert f"“{query.partition('=')[0]}”" in response.json()["error"]["message"]

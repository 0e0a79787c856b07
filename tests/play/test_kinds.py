"""A kind that exists only here shows that the rest of the site asks, and assumes nothing."""

import json
from datetime import timedelta

import pytest
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from games.core import features
from games.core.records import Records
from games.engine import deal
from games.models import Deal, Ending, Game
from games.models.game import KINDS_OUTSIDE_STATISTICS
from games.moderation import overview, queue
from games.moderation.verify import audit
from games.play import kinds
from games.play.apply import fresh_game
from games.play.lookup import end_overdue_games
from tests.daily.contest import NOON, TODAY, store_deal
from tests.harness.reference import WINS
from tests.harness.visitors import PASSWORD


class Sprint(kinds.Kind):
    name = order_key = "sprint"
    refused = {"undo": "A sprint has no undo.", "hint": "A sprint has no hints."}
    clock_never_stops = counts_from_deal = wins_are_screened = True
    in_statistics = resigned_by_new_game = repeat_is_practice = False
    overdue_ending = Ending.CLOSED

    def deal(self, player, order):
        number = WINS[0]["deal"]
        cards = Deal.objects.holding(deal(number), number)
        game = fresh_game(cards, timezone.now(), autoplay=False, player=player, kind=self.name)
        game.save()
        return game

    def closing_time(self, game):
        return game.created_at + timedelta(minutes=15)


@pytest.fixture
def sprint(monkeypatch, time_machine, api_check):
    """Returns what the feature has been told."""
    monkeypatch.setattr(api_check, "check", lambda *exchange: None)  # no document has this kind
    time_machine.move_to(NOON, tick=False)
    heard = []
    records = Records(
        before_merge=lambda guest, account: heard.append(("merge", account.user.username)),
        before_erase=lambda player: heard.append(("erase", player.user.username)),
    )
    feature = features.Feature(kind=Sprint(), records=records)
    for name in "every", "switched_on":
        monkeypatch.setattr(features, name, [*getattr(features, name), feature])
    monkeypatch.setattr(kinds, "_kinds", dict(kinds._kinds))
    kinds.register(feature.kind)
    yield heard
    KINDS_OUTSIDE_STATISTICS.remove("sprint")


def test_every_state_names_its_kind(guest, time_machine):
    time_machine.move_to(NOON, tick=False)
    for day in (TODAY, TODAY - timedelta(5)):
        store_deal(day)
    games = [guest.deal(deal=1), *(guest.deal(daily=str(TODAY - timedelta(n))) for n in (0, 5))]
    assert [(game["kind"], game["ranked"], game["practice"]) for game in games] == [
        ("ordinary", False, False),
        ("daily", True, False),
        ("ordinary", False, True),
    ]


@pytest.mark.parametrize("do", ["undo", "hint"])
def test_a_kind_refuses_commands_with_its_reason(sprint, guest, do):
    guest.deal(sprint=True)
    guest.play(WINS[0]["moves"].split()[0])
    reply = guest.attempt(do)
    assert reply["error"] == {"code": "illegal", "message": Sprint.refused[do]}
    assert (reply["game"]["version"], reply["game"]["assisted"]) == (1, False)


def test_a_kind_sets_the_clock_and_the_deadline(sprint, guest, time_machine):
    guest.deal(sprint=True)
    guest.send({"type": "presence", "visible": False})
    time_machine.shift(timedelta(minutes=14))
    assert (guest.state()["clock_ms"], guest.game["final"]) == (14 * 60_000, False)
    time_machine.shift(timedelta(minutes=5))
    end_overdue_games()
    game = Game.objects.get()
    assert (game.ending, game.started, game.clock_ms) == ("closed", True, 15 * 60_000)
    assert audit(game) == []


def test_a_kind_says_whether_new_game_resigns_it(sprint, guest):
    game = guest.deal(sprint=True)
    guest.deal(deal=2, replaces=game["id"])
    assert guest.get(f"/api/games/{game['id']}").json()["game"]["final"] is False


def test_games_of_an_unknown_kind_still_open(guest):
    won = guest.play_reference(WINS[0])
    guest.deal(deal=2)
    guest.play(next(iter(guest.game["legal"])))
    Game.objects.update(kind="forgotten")
    assert guest.get("/").context["boot"]["game"]["id"] == guest.game["id"]
    assert guest.do("resign")["kind"] == "forgotten"
    for path in "/stats", f"/games/{won['id']}":
        assert guest.get(path).status_code == 200
    assert len(guest.get("/history").context["games"]) == 2
    exported = json.loads(guest.get("/history/export.json").getvalue())
    assert [game["kind"] for game in exported["games"]] == ["forgotten"] * 2


def test_a_kind_says_what_is_counted_and_screened(sprint, guest):
    guest.deal(sprint=True)
    assert guest.play(WINS[0]["moves"])["status"] == "won"
    assert guest.get("/api/stats").json()["played"] == 0
    assert guest.get("/history?only=counted").context["games"] == []
    assert overview.recent_days()[-1].won == 0
    assert [game.id for game in queue.unscreened()] == [guest.game["id"]]


def test_a_kind_hears_of_a_merge_and_an_erasure(sprint, owner, guest, time_machine):
    owner.play_reference(WINS[0])
    time_machine.shift(60)
    guest.deal(sprint=True)
    guest.client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    assert (sprint, guest.state()["practice"]) == ([("merge", "owner")], False)
    guest.client.post("/accounts/delete/", {"password": PASSWORD})
    assert sprint[1:] == [("erase", "owner")]


def test_an_order_names_one_kind(sprint, guest):
    message = guest.post("/api/games", {"deal": 1, "sprint": True}).json()["error"]["message"]
    assert message.startswith("Give only one of “deal”, “difficulty”, “board”, “daily”")
    assert message.endswith(" and “sprint”.")


@pytest.mark.parametrize("change", [{"ranked": True}, {"kind": "daily"}], ids=str)
def test_a_daily_attempt_with_no_date_cannot_be_written(guest, change):
    guest.deal(deal=1)
    game = Game.objects.get()
    for write in (
        lambda: Game.objects.update(**change),
        lambda: Game.objects.create(player=game.player, deal=game.deal, **change),
    ):
        with pytest.raises(IntegrityError), transaction.atomic():
            write()


def test_unscreened_wins_are_read_from_their_own_index(guest):
    # With an empty table all plans cost the same, and PostgreSQL may pick any of them.
    guest.deal(deal=1)
    game = Game.objects.get()
    ordinary_win = {"status": "won", "final": True, "ended_at": game.created_at}
    Game.objects.bulk_create(
        Game(player=game.player, deal=game.deal, **ordinary_win) for _ in range(2000)
    )
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE games_game")
    assert "game_unscreened" in queue.unscreened().order_by("ended_at").explain()

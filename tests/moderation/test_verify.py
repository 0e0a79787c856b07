import io
from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.engine import deal, pack
from games.models import DailyDeal, Deal, Event, Game, Player
from games.moderation.verify import audit
from games.play.apply import fresh_game
from games.play.lookup import end_overdue_games
from tests.daily.contest import ranked_on
from tests.harness.reference import LOSSES, WINS
from tests.harness.visitors import PASSWORD

pytestmark = pytest.mark.slow

NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)


def verify():
    out = io.StringIO()
    try:
        call_command("verify", stdout=out)
    except CommandError as error:
        return False, f"{out.getvalue()}{error}"
    return True, out.getvalue()


def stored(visitor):
    return Game.objects.get(id=visitor.game["id"])


@pytest.fixture
def played(owner, time_machine):
    """A game that has used every kind of command and is then resigned."""
    time_machine.move_to(NOON, tick=False)
    owner.deal(deal=1)
    for do, keys in [
        ("move", {"move": "6e"}),
        ("move", {"move": "4f"}),
        ("undo", {}),
        ("redo", {}),
        ("autoplay", {"on": False}),
        ("restart", {}),
        ("hint", {}),
        ("light", {"on": True}),
        ("move", {"move": "1e"}),
        ("rewind", {}),
        ("resign", {}),
    ]:
        for _ in range(3):
            time_machine.shift(5)
            owner.send({"type": "presence", "visible": True})
        owner.do(do, **keys)
    return stored(owner)


def test_honest_games_of_every_kind_agree(played, guest):
    guest.play_reference(WINS[0])
    guest.play_reference(LOSSES[0])
    guest.do("undo")
    guest.deal(deal=2)
    assert verify() == (True, "Games replayed: 4. All agree with their record.\n")


def test_a_game_abandoned_some_heartbeats_after_its_last_move_agrees(owner, time_machine):
    time_machine.move_to(NOON, tick=False)
    owner.deal(deal=1)
    owner.play("6e")
    time_machine.shift(timedelta(days=2))
    owner.send({"type": "presence", "visible": True})
    time_machine.shift(timedelta(days=40))
    end_overdue_games()
    assert stored(owner).ending == "abandoned"
    assert verify()[0]


@pytest.mark.parametrize("loses_its_rank", ["never", "while open", "after closing"])
def test_a_closed_daily_agrees(db, time_machine, loses_its_rank):
    time_machine.move_to(NOON, tick=False)
    daily = DailyDeal.objects.create(date=date(2027, 3, 1), deal=Deal.objects.holding(deal(1)))
    player = Player.objects.create()
    fresh_game(daily.deal, timezone.now(), player=player, **ranked_on(daily.date)).save()
    if loses_its_rank == "while open":
        Game.objects.update(kind="ordinary", closes_at=None, ranked=False, started=False)
    time_machine.shift(timedelta(days=40))
    end_overdue_games()
    Game.objects.update(ranked=loses_its_rank == "never")
    assert Game.objects.get().final
    assert verify()[0]


@pytest.mark.parametrize(
    "change",
    [
        {"moves": 0},
        {"undos": 0},
        {"assisted": False},
        {"status": "won"},
        {"ending": "won"},
        {"final": False},
        {"board": pack(deal(2))},
        {"cursor": 7},
        {"redoable": 7},
        {"version": 3},
        {"version": 30},
        {"light": False},
        {"autoplay": True},
        {"started": False},
        {"clock_ms": 1},
        {"ended_at": NOON},
        {"closes_at": NOON},
    ],
    ids=str,
)
def test_a_changed_record_is_named_with_its_field(played, change):
    Game.objects.update(**change)
    agrees, said = verify()
    assert not agrees
    assert f"{played.id}: {next(iter(change))} is " in said
    assert "1 of 1" in said


@pytest.mark.parametrize(
    ("version", "change"),
    [
        (1, {"move": "7e"}),
        (1, {"move": "12"}),
        (1, {"move": "??"}),
        (1, {"do": "cheat"}),
        (2, {"auto": "8h"}),
        (2, {"moves": 0}),
        (2, {"cursor": 1}),
        (2, {"board": ""}),
        (2, {"clock_ms": 0}),
        (2, {"clock_ms": F("clock_ms") + 60_000}),
        (2, {"at": NOON}),
        (5, {"detail": None}),
        (10, {"detail": {"cursor": 99}}),
        (11, {"do": "expire"}),
    ],
    ids=str,
)
def test_a_tampered_log_is_caught_at_its_event(played, version, change):
    Event.objects.filter(version=version).update(**change)
    agrees, said = verify()
    assert not agrees
    assert f"{played.id}: event {version}: " in said


@pytest.mark.parametrize(("version", "words"), [(3, "event 3 is missing"), (11, "version is")])
def test_a_deleted_event_is_caught(played, version, words):
    Event.objects.filter(version=version).delete()
    assert words in verify()[1]


def test_a_numbered_deal_must_have_its_own_cards(played):
    Deal.objects.update(number=2)
    assert "not those of deal 2" in verify()[1]


def test_an_unnumbered_deal_must_hold_each_card_once(played):
    Deal.objects.update(number=None, board=played.deal.board.replace("p", "x"))
    assert "each card once" in verify()[1]


def test_a_daily_game_must_be_of_its_dates_deal(played):
    other = Deal.objects.holding(deal(2))
    Game.objects.update(daily=DailyDeal.objects.create(date=NOON.date(), deal=other))
    assert "not its daily’s deal" in verify()[1]


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("resigns", [False, True])
def test_an_attempt_that_lost_its_rank_at_login_agrees(owner, guest, time_machine, moves, resigns):
    for visitor in (owner, guest):
        visitor.deal(daily=timezone.now().date().isoformat())
    time_machine.shift(600)
    guest.play(" ".join(list(guest.game["legal"])[:moves]))
    if resigns:
        guest.do("resign")
    time_machine.shift(600)
    guest.client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    game = stored(guest)
    assert (game.kind, game.closes_at) == ("ordinary", None)
    assert game.practice and not game.ranked
    assert game.events.values_list("do", "detail").latest("version") == (
        "practice",
        {"was": "daily"},
    )
    assert verify()[0]
    time_machine.shift(timedelta(days=40))
    end_overdue_games()
    assert verify()[0]


def test_a_repeat_that_a_login_makes_practice_is_in_the_log(owner, guest, time_machine):
    time_machine.move_to(NOON, tick=False)
    for visitor in (owner, guest):
        time_machine.shift(600)
        visitor.play_reference(WINS[0])
    before = stored(guest)
    time_machine.shift(600)
    guest.client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    after = stored(guest)
    assert (after.practice, after.version) == (True, before.version + 1)
    assert (after.ended_at, after.touched_at) == (before.ended_at, before.touched_at)
    assert verify()[0]
    Game.objects.update(practice=False)
    assert f"{after.id}: practice is " in verify()[1]


def test_an_attempt_cannot_lose_its_rank_with_no_event(guest, time_machine):
    guest.deal(daily=timezone.now().date().isoformat())
    guest.do("resign")
    Game.objects.update(kind="ordinary", closes_at=None, ranked=False)
    assert "started is " in verify()[1]


def test_a_game_that_moves_on_or_goes_while_it_is_checked_raises_no_alarm(owner):
    owner.deal(deal=1)
    owner.play("6e")
    as_read = stored(owner)
    owner.play("4f")
    assert audit(as_read) == []
    Game.objects.all().delete()
    assert audit(as_read) == []

"""History, streaks, charts and exports all place a game at its last play."""

import json
from datetime import timedelta

import pytest

from tests.accounts.forms import log_in
from tests.daily.contest import DAY, NOON, TODAY, start, store_deal
from tests.history import scripts
from tests.history.seeding import finished

HOUR = timedelta(hours=1)


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOON, tick=False)
    return time_machine


@pytest.fixture
def win_three(player, clock):
    """An hour from now, and then lets another hour pass."""

    def win():
        clock.shift(HOUR)
        for number in 101, 102, 103:
            finished(player, number)
        clock.shift(HOUR)

    return win


def check(visitor, game, *, at, results):
    """The game is placed at this time, and these are the results, oldest first."""
    rows = visitor.get("/history?only=counted").context["games"]
    assert "".join(row.status[0] for row in reversed(rows)) == results
    assert visitor.get("/history?only=counted&sort=date").context["games"] == rows[::-1]
    assert next(row.played_at for row in rows if row.id == game["id"]) == at
    page = visitor.get("/stats").context
    assert "".join("lw"[int(won)] for won in page["recent"]) == results
    assert page["report"].total.all.current_streak == len(results.rpartition("l")[2])
    assert page["report"].days.keys() == {row.played_at.date() for row in rows}
    exported = json.loads(visitor.get("/history/export.json").getvalue())["games"]
    assert next(g["played_at"] for g in exported if g["id"] == game["id"]) == at.isoformat()


def any_move(visitor):
    return visitor.play(next(iter(visitor.game["legal"])))


def test_a_daily_that_closes_unmoved_is_a_loss_at_its_start(owner, win_three, clock):
    game = start(owner, store_deal(TODAY).date)
    win_three()
    clock.shift(2 * DAY)
    check(owner, game, at=NOON, results="lwww")


def test_a_daily_that_closes_is_a_loss_at_its_last_move(owner, win_three, clock):
    start(owner, store_deal(TODAY).date)
    win_three()
    clock.move_to(NOON + 13 * HOUR, tick=False)
    game = any_move(owner)
    clock.shift(2 * DAY)
    check(owner, game, at=NOON + 13 * HOUR, results="wwwl")


def test_looking_at_a_game_or_changing_a_switch_is_not_play(owner, win_three, clock):
    owner.deal(deal=1)
    game = any_move(owner)
    win_three()
    owner.send({"type": "presence", "visible": True})
    owner.do("autoplay", on=False)
    assert owner.get("/history").context["games"][-1].id == game["id"]
    clock.shift(31 * DAY)
    check(owner, game, at=NOON, results="lwww")


def test_an_undo_is_play(owner, win_three, clock):
    owner.deal(deal=1)
    any_move(owner)
    win_three()
    game = owner.do("undo")
    clock.shift(31 * DAY)
    check(owner, game, at=NOON + 2 * HOUR, results="wwwl")


@pytest.mark.parametrize("end", ["resigned", "abandoned"])
def test_a_stuck_game_stays_where_it_stuck(owner, win_three, clock, end):
    game = scripts.play(owner, scripts.STUCK)
    win_three()
    owner.do("resign") if end == "resigned" else clock.shift(31 * DAY)
    check(owner, game, at=NOON, results="lwww")


def test_resigning_a_game_in_play_is_its_last_play(owner, win_three):
    owner.deal(deal=1)
    any_move(owner)
    win_three()
    check(owner, owner.do("resign"), at=NOON + 2 * HOUR, results="wwwl")


def test_becoming_practice_moves_no_game(owner, guest, win_three):
    start(owner, store_deal(TODAY).date)
    start(guest)
    game = any_move(guest)
    win_three()
    log_in(guest, "owner")
    (row,) = guest.get("/history?only=practice").context["games"]
    assert (row.id, row.played_at) == (game["id"], NOON)


@pytest.mark.parametrize(
    ("order", "ago_ms", "at"),
    [
        ({"deal": 1}, 5_400_000, NOON + HOUR / 2),
        ({"deal": 1}, 2**63 - 1, NOON),
        ({"daily": str(TODAY)}, 5_400_000, NOON + 2 * HOUR),
    ],
)
def test_an_open_game_is_placed_by_when_its_offline_move_was_made(owner, clock, order, ago_ms, at):
    store_deal(TODAY)
    owner.deal(**order)
    clock.shift(2 * HOUR)
    owner.do("move", move=next(iter(owner.game["legal"])), ago_ms=ago_ms)
    assert [row.played_at for row in owner.get("/history").context["games"]] == [at]

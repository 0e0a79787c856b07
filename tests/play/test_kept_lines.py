"""Practice that takes up a line from another game."""

from datetime import UTC, datetime

import pytest

from games.engine import format_board
from games.models import Game
from games.moderation.verify import audit
from tests.harness.boards import position_of
from tests.harness.visitors import refusal
from tests.history.scripts import AT_PAR

PATH = "/api/kept-lines"


def keep(visitor, **keys):
    visitor.game = visitor.post(PATH, keys).json()["game"]
    return visitor.game


def test_it_keeps_the_deal_and_what_the_line_cost_and_its_log_verifies(guest):
    keep(guest, deal=AT_PAR.deal, assisted=True, undos=3, clock_ms=90_000)
    won = guest.play(AT_PAR.moves)
    marks = [won[key] for key in ("status", "deal", "practice", "assisted", "undos")]
    assert marks == ["won", AT_PAR.deal, True, True, 3]
    assert won["clock_ms"] >= 90_000
    assert audit(Game.objects.get()) == []
    assert guest.get("/api/stats").json()["played"] == 0


def test_the_game_that_overtook_it_still_counts(guest):
    first = guest.deal(deal=AT_PAR.deal)
    keep(guest, deal=AT_PAR.deal)
    guest.play(AT_PAR.moves)
    assert not Game.objects.get(id=first["id"]).practice


def test_a_check_stores_nothing_and_refuses_what_keeping_would(guest):
    assert guest.post(PATH, {"deal": 1, "check": True}).status_code == 200
    assert not Game.objects.exists()
    board = format_board(position_of(guest.deal(ladder=True)))
    for check in (True, False):
        assert refusal(guest.post(PATH, {"board": board, "check": check})) == (400, "declined")
    assert Game.objects.count() == 1


def test_a_dailys_line_is_named_by_its_date_and_has_no_rank(owner):
    today = datetime.now(UTC).date().isoformat()
    board = format_board(position_of(owner.deal(daily=today)))
    owner.do("resign")
    kept = keep(owner, board=board)
    assert (kept["daily"], kept["ranked"], kept["practice"]) == (today, False, True)


@pytest.mark.parametrize(
    "keys",
    [{"deal": None}, {"undos": -1}, {"undos": 2**40}, {"clock_ms": -1}, {"assisted": "no"}],
)
def test_what_no_line_could_have_is_refused(guest, keys):
    assert refusal(guest.post(PATH, {"deal": 1} | keys)) == (400, "malformed")
    assert not Game.objects.exists()


def test_no_client_can_send_the_command_that_sets_the_marks(guest):
    guest.deal(deal=1)
    assert guest.attempt("carry")["error"]["code"] == "malformed"

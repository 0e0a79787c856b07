"""A reviewer's judgement of a guest's game, when the guest turns out to be the reviewer."""

from itertools import repeat

from games.models import Action, Game
from games.moderation import queue
from tests.accounts.forms import log_in
from tests.moderation.conftest import act, listed, resigned

QUEUE = "/admin/games/flag/"


def cleared_by(admin, game):
    queue.screen_all()
    assert act(admin, f"games/game/{game.id}/clear").status_code == 302
    return game


def test_the_flag_returns_to_the_queue_and_the_record_says_why(guest, reviewer, staff, win_daily):
    game = cleared_by(reviewer, win_daily(guest, repeat(0.1)))
    log_in(guest, "reviewer")
    assert [flag.game for flag in listed(staff, QUEUE)] == [game]
    assert "proved to be their own" in staff.get("/admin/games/action/").text


def test_a_flag_that_someone_else_cleared_stays_cleared(guest, reviewer, staff, win_daily):
    cleared_by(staff, win_daily(guest, repeat(0.1)))
    act(reviewer, f"games/game/{resigned(staff).id}/void")
    log_in(guest, "reviewer")
    assert not listed(staff, QUEUE)


def test_a_sole_superusers_judgement_stands(guest, staff, win_daily):
    cleared_by(staff, win_daily(guest, repeat(0.1)))
    log_in(guest, "staff")
    assert not listed(staff, QUEUE)


def test_a_reviewer_cannot_void_or_restore_their_own_results_as_a_guest(guest, reviewer, staff):
    voided, restored, agreed = (resigned(guest, number).id for number in (1, 2, 3))
    act(reviewer, f"games/game/{voided}/void")
    act(staff, f"games/game/{restored}/void", reason="Copied.")
    act(reviewer, f"games/game/{restored}/restore")
    act(reviewer, f"games/game/{agreed}/void")
    act(staff, f"games/game/{agreed}/restore")
    log_in(guest, "reviewer")
    assert list(Game.objects.filter(void=True).values_list("id", "void_reason")) == [
        (restored, "Copied.")
    ]
    assert guest.get("/api/stats").json()["played"] == 2
    reopened = Action.objects.filter(kind="reopen").values_list("game", flat=True)
    assert set(reopened) == {voided, restored}

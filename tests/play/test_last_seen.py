"""A socket plays on with the game as it last saw it, but the stored game always decides."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from games.engine import Move
from games.models import Deal, Event, Game
from games.moderation.verify import audit
from games.play import rows, state
from games.play.erasing import erase_account
from games.play.messages import Command
from games.play.store import Request, settle, settle_one
from tests.harness.reference import WINS
from tests.harness.visitors import log_in


def look(visitor):
    return settle_one(Request(visitor.game["id"], None)).game


def moving(game, move, command_id=None):
    """The request of a socket that last saw this game."""
    command = Command(command_id or f"at-{game.version}", game.version, "move", Move.parse(move))
    return Request(game.id, game.player_id, command, game)


def is_as_stored(game):
    return rows.row_of(game) == rows.row_of(Game.objects.get(id=game.id))


@pytest.fixture
def seen(guest):
    guest.deal(deal=1, autoplay=False)
    guest.play("1e")
    return look(guest)


def test_a_whole_game_is_played_without_being_built_again(guest):
    guest.deal(deal=WINS[0]["deal"], autoplay=False)
    game = look(guest)
    for move in WINS[0]["moves"].split():
        assert settle_one(moving(game, move)).game is game
    assert (game.status, state.describe(game)) == ("won", guest.state())
    assert audit(Game.objects.get()) == []


def test_a_move_from_elsewhere_makes_the_sockets_own_stale(guest, seen):
    guest.play("3g")
    outcome = settle_one(moving(seen, "2f"))
    assert outcome.refusal.code == "stale"
    assert is_as_stored(outcome.game)
    assert list(Event.objects.order_by("version").values_list("move", flat=True)) == ["1e", "3g"]


def test_a_move_that_was_also_sent_over_http_is_applied_once(guest, seen):
    guest.send({"id": "both", "version": 1, "do": "move", "move": "2f"})
    outcome = settle_one(moving(seen, "2f", "both"))
    assert (outcome.refusal, outcome.game.version, Event.objects.count()) == (None, 2, 2)


def test_a_batch_that_is_run_again_starts_from_the_stored_games(guest, seen):
    guest.deal(deal=2, autoplay=False)
    used_id = Event.objects.get().command_id
    outcomes = settle([moving(seen, "2f", used_id), moving(look(guest), "1e")])
    assert [(each.refusal, each.game.version) for each in outcomes] == [(None, 1), (None, 1)]
    assert list(Event.objects.values_list("move", flat=True)) == ["1e", "1e"]


def test_a_move_whose_commit_failed_is_applied_when_it_is_sent_again(seen):
    def fail(outcomes):
        raise OperationalError("disk full")

    request = moving(seen, "2f")
    with pytest.raises(OperationalError):
        settle([request], fail)
    outcome = settle_one(request)
    assert (outcome.refusal, outcome.game.version, Event.objects.count()) == (None, 2, 2)


def another_tab_stops_the_clock(guest):
    guest.send({"type": "presence", "visible": False})


def the_solver_finds_par(guest):
    Deal.objects.update(par=99)


def the_game_is_marked_void(guest):
    Game.objects.update(void=True, void_reason="By an admin")


def the_closing_time_is_moved(guest):
    Game.objects.update(closes_at=timezone.now() + timedelta(hours=1))


def a_backup_of_another_line_is_restored(guest):
    """Only the cards differ."""
    game = Game.objects.get()
    game.set_position(game.deal.start.play(Move.parse("3g")))
    game.save()


@pytest.mark.parametrize(
    "change",
    [
        another_tab_stops_the_clock,
        the_solver_finds_par,
        the_game_is_marked_void,
        the_closing_time_is_moved,
        a_backup_of_another_line_is_restored,
    ],
)
def test_play_goes_on_from_a_change_that_raised_no_version(guest, seen, change):
    change(guest)
    expected = Game.objects.get().position.play(Move.parse("2f"))
    outcome = settle_one(moving(seen, "2f"))
    assert outcome.game is not seen
    assert (outcome.refusal, outcome.game.position) == (None, expected)
    assert is_as_stored(outcome.game)


def test_after_a_login_the_guests_socket_moves_nothing(guest, owner, seen):
    owner.deal(deal=2)
    log_in(guest)
    assert settle_one(moving(seen, "2f")).refusal.code == "unavailable"
    assert Game.objects.get(id=seen.id).version == 1


def test_a_deleted_accounts_socket_moves_nothing(owner):
    owner.deal(deal=1)
    game = look(owner)
    erase_account(game.player.user)
    assert settle_one(moving(game, "1e")).refusal.code == "not_found"
    assert not Event.objects.exists()


def test_an_unchanged_game_still_closes_on_time(guest, seen, time_machine):
    the_closing_time_is_moved(guest)
    game = look(guest)
    time_machine.move_to(game.closes_at)
    assert settle_one(moving(game, "2f")).refusal.code == "finished"
    assert is_as_stored(game)
    assert not Event.objects.filter(move="2f").exists()

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from games.engine import Move, deal, parse_line
from games.models import Event, Game
from games.play import apply
from games.play.log import line_of
from games.play.messages import ACTIONS, Command
from games.play.store import Request, settle, settle_one
from tests.harness.reference import LOSSES, WINS
from tests.harness.visitors import command

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=70),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def board(game):
    return game["columns"], game["cells"], game["foundations"], game["moves"]


def test_a_win_is_stored_final_with_its_line(guest):
    game = guest.play_reference(WINS[0])
    assert (game["status"], game["final"], game["legal"]) == ("won", True, {})
    assert game["moves"] == sum(move[1] != "h" for move in WINS[0]["moves"].split())
    assert line_of(Game.objects.get()) == parse_line(WINS[0]["moves"])
    assert guest.attempt("undo")["error"]["code"] == "finished"


def test_a_loss_is_stored_at_once_and_can_be_undone_until_resigned(guest):
    game = guest.play_reference(LOSSES[0])
    assert (game["status"], game["final"], Game.objects.counted().count()) == ("lost", False, 1)
    assert (guest.do("undo")["status"], Game.objects.counted().count()) == ("playing", 0)
    assert guest.do("redo")["status"] == "lost"
    game = guest.do("resign")
    assert (game["ending"], game["final"], Game.objects.counted().count()) == ("stuck", True, 1)


def test_autoplay_follows_a_move_not_the_deal_and_is_undone_with_it(guest):
    dealt = guest.deal(deal=2)
    assert sum(dealt["foundations"].values()) == 0
    moved = guest.play("8e")
    assert (moved["foundations"], moved["moves"]) == ({"C": 0, "D": 1, "H": 0, "S": 1}, 1)
    assert line_of(Game.objects.get()) == parse_line("8e 2h ah")
    assert board(guest.do("undo")) == board(dealt)
    guest.do("autoplay", on=False)
    assert board(guest.do("redo")) == board(moved)
    guest.do("undo")
    assert sum(guest.play("8e")["foundations"].values()) == 0


def test_restart_undoes_everything_and_redo_replays_it_move_by_move(guest):
    seen = [board(guest.deal(deal=1)), *(board(guest.play(move)) for move in ("1e", "2f", "b8"))]
    game = guest.do("restart")
    assert (board(game), game["undos"], game["can_undo"]) == (seen[0], 3, False)
    assert [board(guest.do("redo")) for _ in range(3)] == seen[1:]
    assert guest.attempt("redo")["error"]["code"] == "illegal"


def test_finish_wins_only_when_sending_home_is_all_that_is_left(guest):
    assert not guest.deal(deal=1, autoplay=False)["can_finish"]
    assert guest.attempt("finish")["error"]["code"] == "illegal"
    moves = iter(WINS[0]["moves"].split())
    while not guest.game["can_finish"]:
        guest.play(next(moves))
    assert guest.do("finish")["status"] == "won"
    assert deal(1).play_line(line_of(Game.objects.get())).won


@given(st.lists(st.sampled_from(["undo", "redo", "restart"]) | st.integers(0, 99), max_size=20))
def test_undo_and_redo_restore_each_position(guest, actions):
    history, cursor = [board(guest.deal(deal=2))], 0
    for action in actions:
        if isinstance(action, int):
            if legal := sorted(guest.game["legal"]):
                history[cursor + 1 :] = [board(guest.play(legal[action % len(legal)]))]
                cursor += 1
        else:
            guest.attempt(action)
            goal = {"undo": cursor - 1, "redo": cursor + 1, "restart": 0}[action]
            cursor = min(max(goal, 0), len(history) - 1)
        assert board(guest.game) == history[cursor]
    stored = Game.objects.get(id=guest.game["id"])
    assert deal(2).play_line(line_of(stored)) == stored.position


def test_a_resent_command_is_a_success_and_is_not_applied_again(guest):
    first = command(guest.deal(deal=1), "move", move="1e")
    guest.send(first)
    for again in (first, {**first, "version": 1, "move": "1f"}):
        reply = guest.send(again)
        assert (reply["error"], reply["reply_to"], reply["game"]["version"]) == (
            None,
            first["id"],
            1,
        )
    assert Event.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"move": "12"}, 200, "illegal"),
        ({"version": 1}, 200, "stale"),
        ({"version": -1, "do": "hint"}, 200, "stale"),
        ({"move": "zz"}, 400, "malformed"),
        ({"version": None}, 400, "malformed"),
        ({"do": "expire"}, 400, "malformed"),
        ({"do": "autoplay"}, 400, "malformed"),
        ({"id": "a\0b"}, 400, "malformed"),
        ({"more": [[[[[[[[[]]]]]]]]]}, 400, "malformed"),
        ({"more": "x" * 5000}, 413, "too_large"),
    ],
)
def test_a_refused_command_gets_the_state_and_changes_nothing(guest, change, status, code):
    dealt = guest.deal(deal=1)
    message = command(dealt, "move", move="1e") | change
    response = guest.post(f"/api/games/{dealt['id']}/commands", message)
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    assert board(response.json()["game"]) == board(dealt)
    assert not Event.objects.exists()


@given(
    st.fixed_dictionaries(
        {"id": st.text(st.characters()) | JSON, "do": st.sampled_from(ACTIONS) | JSON},
        optional={
            "version": st.just(0) | JSON,
            "move": JSON,
            "on": JSON,
            "type": st.just("presence"),
        },
    )
    | JSON
    | st.binary()
)
def test_no_command_causes_a_server_error(guest, message):
    path = f"/api/games/{guest.deal(deal=2)['id']}/commands"
    if isinstance(message, bytes):
        response = guest.client.post(path, message, "application/json")
    else:
        response = guest.post(path, message)
    assert response.status_code in (200, 400, 413)
    assert response.json()["game"]["id"] == guest.game["id"]


@given(
    st.dictionaries(
        st.sampled_from(["deal", "cells", "any_card", "difficulty", "board", "daily", "replaces"]),
        JSON,
        min_size=1,
        max_size=2,
    )
)
def test_no_order_causes_a_server_error(guest, keys):
    assert guest.post("/api/games", keys).status_code in (200, 400)


def test_only_the_owner_changes_a_game_and_only_staff_also_see_it(owner, stranger, guest, staff):
    game = owner.deal(deal=1)
    path, move = f"/api/games/{game['id']}", command(game, "move", move="1e")
    for other in (stranger, guest):
        assert other.get(path).status_code == other.get(f"/games/{game['id']}").status_code == 404
        refused = other.post(f"{path}/commands", move)
        assert (refused.status_code, refused.json()["game"]) == (404, None)
    assert staff.get(path).json()["game"]["id"] == game["id"]
    assert staff.post(f"{path}/commands", move).status_code == 403
    assert owner.state()["version"] == 0


def test_a_game_at_its_limit_of_events_can_only_be_resigned(guest, monkeypatch):
    monkeypatch.setattr(apply, "MAX_EVENTS", 2)
    guest.deal(deal=1)
    guest.play("1e 2f")
    assert guest.attempt("undo")["error"]["code"] == "too_long"
    assert guest.do("resign")["final"]


def test_a_move_reads_no_more_of_a_long_log_than_of_a_short_one(guest):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            guest.play("1e")
            guest.do("undo")
        return len(captured)

    guest.deal(deal=1)
    counts = [queries() for _ in range(20)]
    assert len(set(counts[1:])) == 1


def test_a_move_for_a_game_that_has_just_changed_hands_is_to_be_sent_again(guest, owner):
    game, sender = guest.deal(deal=1), Game.objects.get().player_id
    owner.deal(deal=2)
    Game.objects.update(player=Game.objects.get(id=owner.game["id"]).player)
    outcome = settle_one(Request(game["id"], sender, Command("a", 0, "resign")))
    assert (outcome.refusal.code, outcome.game) == ("unavailable", None)
    assert not Event.objects.exists()


def test_an_id_used_again_at_the_new_version_is_not_applied_and_spares_its_neighbour(guest):
    first, second = (guest.deal(deal=number, autoplay=False)["id"] for number in (1, 2))
    settle_one(Request(first, None, Command("same", 0, "move", Move("1", "e"))))
    again = Request(first, None, Command("same", 1, "move", Move("2", "f")))
    outcomes = settle([again, Request(second, None, Command("same", 0, "move", Move("1", "e")))])
    assert [(each.refusal, each.game.version) for each in outcomes] == [(None, 1), (None, 1)]
    assert list(Event.objects.values_list("move", flat=True)) == ["1e", "1e"]

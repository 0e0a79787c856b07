import json
from itertools import islice

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.harness.reference import WINS
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor, ask, command, receive


@pytest.fixture
def player(site):
    visitor = RemoteVisitor(site)
    visitor.deal(deal=1, autoplay=False)
    return visitor


def test_a_whole_game_is_won_over_a_socket(player):
    with player.connect() as socket:
        game = receive(socket)["game"]
        for move in WINS[0]["moves"].split():
            game = ask(socket, command(game, "move", move=move))["game"]
    assert game["status"] == player.state()["status"] == "won"


def test_a_second_tab_hears_of_moves_from_either_transport(player):
    with player.connect() as first, player.connect() as second:
        assert receive(second)["game"]["version"] == 0
        player.game = ask(first, command(player.game, "move", move="1e"))["game"]
        assert receive(second)["game"]["version"] == 1
        player.play("2f")
        assert receive(second)["game"]["version"] == receive(first)["game"]["version"] == 2


def test_a_short_reply_is_given_only_while_it_would_leave_out_no_news(player):
    moves, game, heartbeat = iter(WINS[0]["moves"].split()), player.game, {"type": "presence"}

    def replies_to(count):
        for move in islice(moves, count):
            reply = ask(socket, command(game, "move", move=move, short=True))
            game.update(reply["game"])
            yield reply["type"]

    def beat():
        socket.send(json.dumps(heartbeat | {"visible": True}))
        assert receive(socket)["type"] == "presence"

    with player.connect() as socket:
        assert list(replies_to(3)) == ["state", "moved", "moved"]
        player.send(heartbeat | {"visible": True})  # which changes the game, and tells no socket
        assert list(replies_to(2)) == ["state", "moved"]
        player.send(heartbeat | {"visible": True})
        beat()
        assert list(replies_to(2)) == ["state", "moved"]
        assert list(replies_to(500))[-2:] == ["moved", "state"]
    assert game == player.state()


def test_of_two_tabs_that_move_at_once_exactly_one_wins(player):
    with player.connect() as first, player.connect() as second:
        tries = {first: command(player.game, "move", move="1e")}
        tries[second] = command(player.game, "move", move="2f")
        for socket, message in tries.items():
            socket.send(json.dumps(message))
        # Asking again is a resend, which must not change the answer.
        errors = [ask(socket, message)["error"] for socket, message in tries.items()]
    assert sorted(error["code"] if error else "" for error in errors) == ["", "stale"]
    assert player.state()["moves"] == 1


def test_a_move_sent_just_before_a_dropped_connection_is_applied_once(player):
    move = command(player.game, "move", move="1e")
    with player.connect() as socket:
        socket.send(json.dumps(move))
    with player.connect() as socket:
        reply = ask(socket, move)
    assert (reply["error"], reply["game"]["version"]) == (None, 1)


@pytest.mark.parametrize("frame", ["", "{", "[]", "null", b"\xff\xfe", "[" * 3000, '{"id": 1}'])
def test_a_malformed_frame_gets_an_error_with_the_state_and_the_socket_lives(player, frame):
    with player.connect() as socket:
        receive(socket)
        socket.send(frame)
        reply = receive(socket)
        assert (reply["error"]["code"], reply["game"]["version"]) == ("malformed", 0)
        assert ask(socket, command(player.game, "move", move="1e"))["error"] is None


def test_a_hint_comes_over_the_socket(player):
    with player.connect() as socket:
        reply = ask(socket, command(player.game, "hint"))
    assert (reply["hint"]["moves"], reply["game"]["assisted"]) == (26, True)


def test_closing_the_last_page_stops_the_clock(player):
    with player.connect() as socket:
        receive(socket)
        socket.send(json.dumps({"type": "presence", "visible": True}))
        assert receive(socket)["clock_running"]
    eventually(lambda: not player.state()["clock_running"])
    assert player.game["clock_ms"] == player.state()["clock_ms"]


@pytest.mark.parametrize(
    "origin", [None, "null", "http://example.org", "http://127.0.0.1:1", "https://127.0.0.1:{port}"]
)
def test_a_socket_from_any_other_origin_is_refused(site, player, origin):
    with pytest.raises(InvalidStatus, match="403"):
        player.connect(origin=origin and origin.format(port=site.port)).close()


def test_a_stranger_gets_no_socket(site, player):
    stranger = RemoteVisitor(site)
    stranger.deal(deal=1)
    for path in (f"/ws/games/{player.game['id']}", "/ws/games/unknown", "/ws/"):
        with pytest.raises(InvalidStatus, match="403"):
            stranger.connect(path).close()


def test_an_oversized_frame_closes_the_socket(player):
    with player.connect() as socket:
        receive(socket)
        socket.send("x" * 20_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            receive(socket)


def test_every_answered_move_survives_kill_9(own_site):
    player = RemoteVisitor(own_site)
    game = player.deal(deal=1, autoplay=False)
    moves = WINS[0]["moves"].split()
    with player.connect() as socket:
        for move in moves[:10]:
            game = ask(socket, command(game, "move", move=move))["game"]
        unanswered = command(game, "move", move=moves[10])
        socket.send(json.dumps(unanswered))
        own_site.kill()
    own_site.start()
    assert player.state()["version"] in (10, 11)
    assert player.send(unanswered)["game"]["version"] == 11
    assert player.play(" ".join(moves[11:]))["status"] == "won"


def test_sigterm_tells_sockets_to_come_back_and_exits_cleanly(own_site):
    player = RemoteVisitor(own_site)
    player.deal(deal=1)
    with player.connect() as socket:
        ask(socket, command(player.game, "move", move="1e"))
        assert own_site.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            receive(socket)
    assert "Traceback" not in own_site.log
    assert "\x1b" not in own_site.log

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from games.challenges import attempts
from games.engine import deal, format_board
from games.models import Challenge, ChallengeEntry, Game, Player
from games.moderation.replay import disagreements
from games.play.log import events_of
from tests.challenges.playing import (
    LINE,
    MOVES,
    answer,
    give_up,
    results,
    send,
    start,
    text_of,
    win,
)
from tests.harness.visitors import RemoteVisitor, receive, refusal


def test_start_deals_the_senders_cards_once_and_later_games_are_practice(challenge, guest):
    pressed = guest.client.post(f"/challenges/{challenge}", {"name": "Kit"})
    first = start(guest, challenge)
    assert pressed.url == f"/games/{first['id']}"
    assert (first["kind"], first["challenge"], first["deal"]) == ("challenge", challenge, 1)
    assert guest.deal(challenge=challenge, replaces=first["id"])["id"] == first["id"]
    guest.do("resign")  # with no move, which still counts
    assert start(guest, challenge)["practice"]
    win(guest)
    assert results(guest, challenge, "name", "status") == [
        ("owner", "won"),
        ("Kit (guest)", "lost"),
    ]
    assert guest.get("/api/stats").json()["played"] == 1


def test_a_bad_name_starts_nothing_and_is_kept_for_mending(challenge, guest):
    page = guest.client.post(f"/challenges/{challenge}", {"name": "???"})
    assert page.status_code == 400
    assert 'value="???"' in page.content.decode()
    assert Player.objects.count() == 1


def test_a_start_that_overtakes_another_leaves_one_attempt(challenge, stranger, monkeypatch):
    overtaking = []

    def overtaken(player):
        monkeypatch.undo()
        overtaking.append(attempts.begin(player, Challenge.objects.get(), autoplay=True).id)

    monkeypatch.setattr(attempts, "end_overdue_games", overtaken)
    assert [start(stranger, challenge)["id"]] == overtaking
    assert ChallengeEntry.objects.filter(is_sender=False).count() == 1


def test_simultaneous_taps_make_one_challenge_and_one_attempt_each(site):
    sender, friends = RemoteVisitor(site), [RemoteVisitor(site) for _ in range(3)]
    sender.deal(deal=1)
    give_up(sender)
    for friend in friends:
        friend.post("/api/name", {"name": "Kit"})

    def at_once(act, visitors):
        barrier = Barrier(len(visitors))

        def released(visitor):
            barrier.wait()
            return act(visitor)

        with ThreadPoolExecutor(len(visitors)) as pool:
            return list(pool.map(released, visitors))

    (challenge,) = set(at_once(send, [sender] * 4))
    with RemoteVisitor(site).connect(f"/ws/challenges/{challenge}") as socket:
        assert receive(socket) == {"type": "changed"}
        games = at_once(lambda friend: start(friend, challenge)["id"], friends * 3)
        assert receive(socket) == {"type": "changed"}
    assert games == games[:3] * 3
    assert results(sender, challenge, "status") == ["lost", "playing", "playing", "playing"]


def test_wins_rank_by_moves_undos_and_time_and_losses_by_cards_home(challenge, owner, member):
    start(member("playing"), challenge)
    for name, after in ("early", 1), ("late", 20):
        loser = member(name)
        start(loser, challenge)
        give_up(loser, after)
    answer(member("helped"), challenge, 1, assisted=True)
    answer(member("undid"), challenge, 30, undos=1, clock_ms=1)
    answer(member("slow"), challenge, 30, clock_ms=9)
    answer(member("quick"), challenge, 30, clock_ms=5)
    answer(member("tied"), challenge, 30, clock_ms=5)
    assert results(owner, challenge, "rank", "name") == [
        *[(1, "quick"), (1, "tied"), (3, "slow"), (4, "undid"), (5, "owner")],
        *[(6, "late"), (7, "early"), (None, "helped"), (None, "playing")],
    ]


def test_a_deal_that_was_already_finished_takes_no_place(challenge, stranger):
    stranger.deal(deal=1)
    give_up(stranger)
    assert "Play as practice" in text_of(stranger, f"/challenges/{challenge}")
    answer(stranger, challenge, 1)
    assert results(stranger, challenge, "rank", "practice") == [(1, False), (None, True)]


def test_an_attempt_in_play_keeps_its_deal_from_the_solver(challenge, owner, stranger):
    earlier = stranger.deal(deal=1, cells=7)
    attempt = start(stranger, challenge)
    for path in "/api/games", "/api/solve", "/api/analysis", "/api/review":
        for keys in {"deal": 1}, {"deal": "ms1", "cells": 5}, {"board": format_board(deal(1))}:
            assert refusal(stranger.post(path, keys)) == (400, "declined")
    assert stranger.get(f"/games/{owner.game['id']}").status_code == 403
    assert stranger.get(f"/api/games/{owner.game['id']}/shortest").status_code == 403
    stranger.game = earlier
    assert stranger.attempt("hint")["error"]["code"] == "illegal"
    stranger.do("light", on=True)
    assert refusal(stranger.get(f"/api/games/{earlier['id']}/verdict")) == (403, "forbidden")
    stranger.deal(deal=2)
    stranger.game = attempt
    assert stranger.do("hint")["assisted"]
    stranger.do("resign")
    stranger.deal(deal=1)


def test_a_look_in_the_admin_gives_up_the_place(challenge, owner, staff):
    attempt = start(staff, challenge)
    address = f"/admin/games/game/{owner.game['id']}"
    assert "A look makes your game practice" in text_of(staff, f"{address}/change/")
    staff.client.post(f"{address}/look/")
    assert staff.state()["practice"]
    assert start(staff, challenge)["id"] == attempt["id"]


def test_others_moves_are_hidden_until_ones_own_game_is_final(challenge, stranger, guest):
    start(stranger, challenge)
    stranger.play("8f 7e")
    answered = stranger.do("resign")["id"]
    compare = f"/challenges/{challenge}/compare"
    for stage in lambda: None, lambda: start(guest, challenge):
        stage()
        withheld = guest.get(f"/games/{answered}")
        assert withheld.status_code == 403
        assert b"/deal/1" not in withheld.content
        assert guest.get(f"/api/games/{answered}/review").status_code == 403
        assert guest.get(compare).status_code == 302
        assert "/compare" not in text_of(guest, f"/challenges/{challenge}")
    give_up(guest, 3)
    assert guest.get(f"/games/{answered}").status_code == 200
    assert guest.get(compare).context["parted"] is None
    entry = ChallengeEntry.objects.get(game=answered).pk
    page = guest.get(f"{compare}?right={entry}").context
    assert (page["parted"], page["boot"]["lines"]) == (2, [LINE[:3], ["8f", "7e"]])
    assert guest.get(f"{compare}?right=0").status_code == 404


def test_the_ghost_follows_the_senders_clock_through_an_undo(time_machine, guest, stranger):
    time_machine.move_to("2027-03-10 12:00 +0000", tick=False)
    guest.deal(deal=1, autoplay=False)
    guest.play(" ".join(LINE[:16]))
    for do, keys in ("move", {"move": "6h"}), ("undo", {}), ("redo", {}), ("resign", {}):
        time_machine.shift(2)
        guest.do(do, **keys)
    challenge = send(guest)
    start(stranger, challenge)
    assert stranger.get(f"/api/challenges/{challenge}/ghost").json()["ghost"] == {
        "name": "Guest",
        "trail": [[0, 0], [2000, 1], [4000, 0], [6000, 1]],
    }


def test_an_attempt_is_in_history_exports_and_the_admin(challenge, owner, stranger, staff):
    start(stranger, challenge)
    attempt = win(stranger)
    assert results(owner, challenge, "moves") == [MOVES, MOVES]
    assert f'href="/challenges/{challenge}"' in text_of(stranger, "/history?only=challenge")
    assert owner.game["id"] in text_of(owner, "/history")
    assert owner.game["id"] not in text_of(owner, "/history?only=challenge")
    for visitor, kind, role in (owner, "ordinary", "sent"), (stranger, "challenge", "answered"):
        export = json.loads(b"".join(visitor.get("/history/export.json")))
        assert [game["kind"] for game in export["games"]] == [kind]
        assert [(each["id"], each["role"]) for each in export["challenges"]] == [(challenge, role)]
    assert challenge in text_of(staff, "/admin/games/challenge/?q=stranger")
    assert attempt["id"] in text_of(staff, f"/admin/games/challenge/{challenge}/change/")
    assert stranger.get("/admin/games/challenge/").status_code != 200
    game = Game.objects.get(id=attempt["id"])
    assert disagreements(game, events_of(game)) == []

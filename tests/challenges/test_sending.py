from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from games.challenges import limits, sending
from games.engine import deal, format_board, parse_line
from games.models import Challenge, DailyDeal, Deal, Game, Player
from tests.challenges.playing import give_up, results, send, start, text_of
from tests.harness.visitors import Visitor, refusal

NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)


def try_to_send(visitor, game=None):
    return visitor.post("/api/challenges", {"game": (game or visitor.game)["id"]})


def test_a_final_game_makes_one_challenge_however_often_it_is_sent(guest):
    guest.deal(deal=1)
    give_up(guest)
    first = try_to_send(guest).json()
    assert first["url"] == f"http://testserver/challenges/{first['id']}"
    assert first["needs_name"]
    assert send(guest, name="Kit") == first["id"] == Challenge.objects.get().id
    assert results(guest, first["id"], "name", "status") == [("Kit (guest)", "lost")]


def test_a_double_tap_that_overtakes_the_first_makes_one_challenge(owner, monkeypatch):
    owner.deal(deal=1)
    game = Game.objects.get(id=give_up(owner)["id"])
    atomic, overtaking = sending.transaction.atomic, []

    def overtaken():
        monkeypatch.undo()
        overtaking.append(send(owner))
        return atomic()

    monkeypatch.setattr(sending.transaction, "atomic", overtaken)
    entry = sending._senders_entry(game, in_clubs=True)
    assert [entry.challenge_id] == overtaking == [Challenge.objects.get().id]


def test_only_the_callers_own_final_game_with_a_move_can_be_sent(owner, stranger):
    owner.deal(deal=1)
    assert refusal(try_to_send(owner)) == (400, "not_final")
    owner.do("resign")
    assert refusal(try_to_send(owner)) == (400, "declined")
    owner.deal(deal=1)
    give_up(owner)
    assert refusal(try_to_send(stranger, owner.game)) == (404, "not_found")
    assert "Challenge a friend" in text_of(owner, f"/games/{owner.game['id']}")
    assert "Challenge a friend" not in text_of(stranger, f"/games/{owner.game['id']}")
    Game.objects.update(void=True)
    assert refusal(try_to_send(owner)) == (400, "declined")
    assert not Challenge.objects.exists()


@pytest.mark.parametrize(("game", "status"), [(7, 400), (None, 400), ("\0", 404), ("x", 404)])
def test_an_odd_id_is_refused(guest, game, status):
    assert guest.post("/api/challenges", {"game": game}).status_code == status
    assert guest.post("/api/games", {"challenge": game or 0}).status_code == status


def test_part_of_a_deal_cannot_be_sent(owner):
    owner.deal(board=format_board(deal(1).play_line(parse_line("1e"))))
    owner.play("2f")
    owner.do("resign")
    assert "whole deal" in try_to_send(owner).json()["error"]["message"]
    assert "Challenge a friend" not in text_of(owner, f"/games/{owner.game['id']}")


def test_a_whole_deal_that_was_pasted_in_is_practice_for_everyone(owner, stranger):
    owner.deal(board=format_board(deal(1)))
    give_up(owner)
    assert start(stranger, send(owner))["practice"]


def test_a_daily_can_be_sent_once_its_date_has_closed(time_machine, member):
    time_machine.move_to(NOON)
    sender = member("sender")
    DailyDeal.objects.create(date=NOON.date(), deal=Deal.objects.holding(deal(1)))
    sender.deal(daily="2027-03-10")
    give_up(sender)
    assert "still open" in try_to_send(sender).json()["error"]["message"]
    assert "Challenge a friend" not in text_of(sender, f"/games/{sender.game['id']}")
    time_machine.shift(2 * 86_400)
    attempt = start(Visitor(), send(sender))
    assert (attempt["kind"], attempt["practice"], attempt["daily"]) == ("challenge", False, None)


def test_a_races_deal_can_be_sent_once_nobody_is_racing_it(time_machine, owner, stranger, guest):
    race = f"/api/races/{owner.post('/api/races', {}).json()['id']}"
    stranger.post(f"{race}/join", {})
    owner.post(f"{race}/start", {})
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    for racer in owner, stranger:
        racer.game = {"id": racer.get(race).json()["game"]}
        racer.state()
    dealt = owner.game["columns"]
    owner.do("resign")
    assert "racing" in try_to_send(owner).json()["error"]["message"]
    stranger.do("resign")
    challenge = send(owner)
    assert start(guest, challenge)["columns"] == dealt
    assert f'href="/challenges/{challenge}"' in text_of(owner, "/races")


def test_sending_is_rate_limited(time_machine, guest):
    time_machine.move_to(NOON, tick=False)
    guest.deal(deal=1)
    give_up(guest)
    for _ in range(limits.CHALLENGES_PER_PLAYER.count):
        send(guest)
    assert refusal(try_to_send(guest)) == (429, "rate_limited")


def test_the_link_names_the_sender_and_the_score_and_shows_no_card(guest):
    guest.deal(deal=1_234_567, cells=6)
    guest.play("1e")
    sent = guest.do("resign")
    challenge, visitor = send(guest, name='<i>"Kit'), Visitor()
    page = text_of(visitor, f"/challenges/{challenge}")
    assert 'og:title" content="&lt;i&gt;&quot;Kit (guest) challenges you"' in page
    assert f"{sum(sent['foundations'].values())} card" in page
    assert '<i>"Kit' not in page
    for body in page, text_of(visitor, f"/api/challenges/{challenge}"):
        for secret in "1234567", "1,234,567", sent["id"], "columns", Deal.objects.get().board:
            assert secret not in body
    assert refusal(visitor.get(f"/api/challenges/{challenge}/ghost")) == (403, "forbidden")
    assert (Player.objects.count(), Game.objects.count()) == (1, 1)
    assert len(start(visitor, challenge)["cells"]) == 6

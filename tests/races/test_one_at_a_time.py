"""A player is in one lobby or running race at a time."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Player, Race, RaceSeat
from games.moderation.verify import audit_site
from games.races import record
from games.races.constants import COUNTDOWN, TIME_LIMIT
from tests.harness.visitors import Visitor, log_in, refusal
from tests.races.racing import act, column, do, open_race, see, sit_down


def test_joining_a_lobby_leaves_the_last(lobby, guest):
    other = open_race(Visitor())
    assert "your other lobby" in guest.get(f"/races/{other['id']}").text
    assert do(guest, other, "join")["role"] == "racing"
    assert column(see(guest, lobby), "name") == ["owner", "stranger"]
    assert "your other lobby" not in guest.get(f"/races/{other['id']}").text


def test_a_refused_join_leaves_nothing(race):
    visitor = Visitor()
    own = open_race(visitor)
    assert refusal(act(visitor, race, "join")) == (400, "declined")
    assert see(visitor, own)["role"] == "racing"


def test_opening_the_same_race_twice_opens_one_and_another_closes_it(owner):
    first, second = (owner.client.post("/races", {"difficulty": "easy"}).url for _ in range(2))
    assert first == second
    harder = open_race(owner, difficulty="hard")
    assert Race.objects.get().id == harder["id"]


def test_a_racer_enters_no_other_from_the_countdown_until_they_finish(clock, lobby, owner):
    other = open_race(Visitor())

    def refusals():
        return {refusal(act(owner, other, "join")), refusal(owner.post("/api/races", {}))}

    do(owner, lobby, "start")
    assert refusals() == {(400, "declined")}
    clock.shift(COUNTDOWN)
    sit_down(owner, lobby)
    clock.shift(60)
    assert refusals() == {(400, "declined")}
    owner.do("resign")
    assert do(owner, other, "join")["role"] == "racing"


def test_one_who_missed_a_race_gives_up_its_cards_by_entering_another(
    clock, run, lobby, owner, guest
):
    run(lobby, owner)
    promised = see(guest, lobby)["game"]
    clock.shift(30)
    open_race(guest)
    assert guest.get(f"/api/games/{promised}").status_code == 404
    assert see(guest, lobby)["game"] is None


def test_two_seats_that_an_earlier_release_gave_lead_to_one_race(lobby, owner, guest):
    host = Visitor()
    other = open_race(host, Visitor())
    RaceSeat.objects.create(race_id=other["id"], player=Player.objects.get(guest_name="Gus"))
    do(owner, lobby, "start")
    do(host, other, "start")
    assert [see(guest, each)["role"] for each in (lobby, other)] == ["racing", "away"]


def test_a_rematch_takes_nobody_out_of_another_lobby(clock, race, owner, guest):
    clock.shift(TIME_LIMIT)
    other = open_race(guest)
    again = do(owner, race, "rematch")
    assert column(again, "name") == ["owner", "stranger"]
    assert see(guest, other)["role"] == "racing"
    assert do(guest, race, "rematch")["id"] == again["id"]
    assert not Race.objects.filter(id=other["id"]).exists()


@pytest.mark.skipif(connection.vendor == "sqlite", reason="Only PostgreSQL has two writers.")
@pytest.mark.django_db(transaction=True)
def test_a_rematch_opens_another_lobby_if_the_next_empties_meanwhile(clock, run, owner, guest):
    race = run(open_race(owner, guest), owner, guest)
    clock.shift(TIME_LIMIT)
    emptying = [do(owner, race, "rematch")]
    do(guest, emptying[0], "leave")

    def leave():
        do(owner, emptying.pop(), "leave")
        connection.close()

    def leave_once_it_is_found(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        is_found = '"round" >' in sql and context["cursor"].rowcount
        if emptying and is_found and connection.in_atomic_block:
            with ThreadPoolExecutor() as pool:
                pool.submit(leave).result()
        return result

    with connection.execute_wrapper(leave_once_it_is_found):
        again = do(guest, race, "rematch")
    assert (emptying, column(again, "name")) == ([], ["owner", "Guest"])


@pytest.mark.parametrize("latest", ["guest", "account"])
def test_a_login_keeps_the_lobby_that_was_last_open(clock, owner, guest, latest):
    lobbies = {"guest": open_race(guest), "account": open_race(owner)}
    clock.shift(60)
    see(guest if latest == "guest" else owner, lobbies[latest])
    log_in(guest)
    assert Race.objects.get().id == lobbies[latest]["id"]
    assert see(guest, lobbies[latest])["role"] == "racing"


@pytest.mark.parametrize("racer", ["guest", "account"])
@pytest.mark.parametrize("has_cards", [False, True])
def test_a_login_keeps_a_race_over_a_lobby(clock, owner, stranger, guest, racer, has_cards):
    racing, waiting = (guest, owner) if racer == "guest" else (owner, guest)
    race = do(racing, open_race(racing, Visitor()), "start")
    clock.shift(COUNTDOWN)
    promised = sit_down(racing, race)["id"] if has_cards else see(racing, race)["game"]
    lobby = open_race(stranger, waiting)
    log_in(guest)
    assert column(see(guest, lobby), "name") == ["stranger"]
    game = sit_down(guest, race)
    assert (game["id"], game["final"]) == (promised, False)


def test_a_login_between_two_races_resigns_the_one_left_longer(clock, run, owner, guest):
    for racer in (owner, guest):
        run(open_race(racer, Visitor()), racer)
    log_in(guest)
    assert (owner.state()["ending"], guest.state()["ending"]) == ("resigned", None)
    assert [faults for _game, faults in audit_site()] == [[], []]


def test_a_login_gives_no_second_try_at_the_same_race(run, lobby, owner, stranger, guest):
    run(lobby, owner, stranger)
    promised = see(guest, lobby)["game"]
    owner.do("resign")
    log_in(guest)
    assert guest.get(f"/api/games/{promised}").status_code == 404
    assert column(see(guest, lobby), "name") == ["owner", "stranger"]
    assert Game.objects.count() == 2


def test_a_login_costs_no_more_queries_for_more_races(clock, run, owner):
    def queries(races):
        guest = Visitor()
        for _ in range(races):
            racer = Visitor()
            run(open_race(racer, guest, owner), racer)
            clock.shift(TIME_LIMIT)
            run(open_race(guest, racer), guest)
            clock.shift(TIME_LIMIT)
        merging = Player.objects.get(pk=guest.client.session["guest"])
        account = Player.objects.get(user__username="owner")
        with CaptureQueriesContext(connection) as made:
            record.hand_over(merging, account)
        return len(made)

    assert queries(1) == queries(4)

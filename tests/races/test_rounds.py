"""A night of races: its settings, its host, and who plays in each round."""

from datetime import timedelta

import pytest

from eightoff_site.ops import housekeeping
from games.models import Player, Race
from games.moderation.verify import audit_site
from games.races import snapshot
from games.races.constants import AWAY_AFTER, COUNTDOWN, HOST_AWAY_AFTER, LOBBY_LIFE
from games.races.dealing import grade_for
from games.races.state import State
from tests.harness.visitors import Visitor, log_in, refusal
from tests.races.racing import (
    act,
    column,
    do,
    open_race,
    places,
    points,
    see,
    send_a_card_home,
    sit_down,
    win,
)

SECOND = timedelta(seconds=1)
GUS = "Gus (guest)"


@pytest.mark.parametrize(
    "keys",
    [
        *({"rounds": bad} for bad in (0, 11, "3", True)),
        *({"minutes": bad} for bad in (0, 1, 31, 2.5)),
        *({"title": bad} for bad in (5, "x" * 51, "a\u202eb", "a\0")),
    ],
)
def test_settings_out_of_range_store_nothing(guest, keys):
    assert refusal(guest.post("/api/races", keys)) == (400, "malformed")
    assert not (Race.objects.exists() or Player.objects.exists())


def test_a_race_is_open_ended_unless_it_is_given_rounds(lobby):
    assert (lobby["round"], lobby["rounds"], lobby["minutes"]) == (1, None, 15)
    assert (lobby["title"], lobby["standings"]) == ("", [])


def test_a_round_ends_at_its_own_time_limit(clock, run, night, owner, stranger, guest):
    run(night, owner, stranger, guest)
    clock.shift(300 * SECOND - SECOND)
    assert see(owner, night)["status"] == "running"
    clock.shift(60 * SECOND)
    assert see(owner, night)["status"] == "over"
    assert (owner.state()["ending"], owner.game["clock_ms"]) == ("timed_out", 300_000)
    assert [faults for _game, faults in audit_site()] == [[], [], []]


def test_only_the_host_ends_a_round_and_the_rest_are_placed_by_cards_home(
    clock, run, night, owner, stranger, guest
):
    assert refusal(act(owner, night, "end")) == (400, "declined")
    run(night, owner, stranger, guest)
    win(guest)
    send_a_card_home(stranger)
    clock.shift(HOST_AWAY_AFTER - COUNTDOWN - SECOND)
    for other in (guest, Visitor()):
        assert refusal(act(other, night, "end")) == (403, "forbidden")
    over = do(owner, night, "end")
    assert (over["status"], places(over)) == ("over", [(GUS, 1), ("stranger", 2), ("owner", 3)])
    assert stranger.attempt("undo")["error"]["code"] in ("stale", "finished")
    assert (owner.state()["ending"], owner.game["clock_ms"]) == ("timed_out", 174_000)
    clock.shift(SECOND)
    assert do(owner, night, "end") == over
    assert [faults for _game, faults in audit_site()] == [[], [], []]


def test_the_host_alone_opens_the_next_round_and_everyone_keeps_their_seat(
    clock, run, night, owner, stranger, guest
):
    run(night, owner, stranger, guest)
    win(guest)
    do(owner, night, "end")
    assert [see(each, night)["may_rematch"] for each in (owner, guest)] == [True, False]
    assert refusal(act(guest, night, "rematch")) == (403, "forbidden")
    assert see(guest, night)["rematch"] is None
    clock.shift(60 * SECOND)
    second = do(owner, night, "rematch")
    assert (second["round"], second["rounds"], second["title"]) == (2, 2, "Friday night")
    assert column(second, "name") == ["owner", "stranger", GUS]
    assert column(second, "away") == [None, True, True]
    assert points(second) == [(GUS, 2), ("owner", 0), ("stranger", 0)]
    assert do(guest, night, "rematch")["id"] == second["id"] == see(guest, night)["rematch"]


def test_either_of_two_friends_calls_a_rematch_unless_they_set_rounds(run, owner, stranger):
    for rounds, status in ((3, 403), (None, 200)):
        race = run(open_race(owner, stranger, rounds=rounds), owner, stranger)
        do(owner, race, "end")
        assert act(stranger, race, "rematch").status_code == status
    again = do(stranger, race, "rematch")
    assert (column(again, "name"), again["host"]["name"]) == (["owner", "stranger"], "owner")


def test_the_most_points_win_the_night_and_no_round_follows(finished_night, owner):
    last = see(owner, finished_night)
    assert points(last) == [(GUS, 3), ("stranger", 2), ("owner", 1)]
    assert places(last)[0] == ("stranger", 1)
    assert (last["may_rematch"], last["open"]) == (False, False)
    assert refusal(act(owner, last, "rematch")) == (400, "declined")
    assert refusal(act(Visitor(), last, "join")) == (400, "declined")


@pytest.mark.parametrize(
    ("seconds", "order"), [(None, ["owner", "stranger"]), (5, ["stranger", "owner"])]
)
def test_a_tie_goes_to_more_wins_and_then_to_less_time(clock, run, owner, stranger, seconds, order):
    race = run(open_race(owner, stranger, rounds=2), owner, stranger)
    clock.shift(10 * SECOND)
    win(owner)
    do(owner, race, "end")
    race = run(do(owner, race, "rematch"), owner, stranger)
    if seconds:
        clock.shift(seconds * SECOND)
        win(stranger)
    else:
        send_a_card_home(stranger)
    standings = do(owner, race, "end")["standings"]
    assert [(row["name"], row["points"], row["rank"]) for row in standings] == [
        (order[0], 1, 1),
        (order[1], 1, 2),
    ]


def test_a_running_round_is_not_yet_in_the_standings(run, night, owner, stranger, guest):
    run(night, owner, stranger, guest)
    win(guest)
    assert see(owner, night)["standings"] == []


def test_a_socket_rereads_earlier_rounds_only_every_few_seconds(
    clock, django_assert_num_queries, run, night, owner, guest
):
    do(owner, run(night, owner, guest), "end")
    second = run(do(owner, night, "rematch"), owner, guest)
    for seconds, queries in ((0, 4), (0, 3), (5, 4)):
        clock.shift(seconds)
        with django_assert_num_queries(queries):
            assert len(snapshot.read(second["id"], often=True).totals) == 2


def test_the_host_changes_the_difficulty_between_rounds(clock, run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    second = do(owner, night, "rematch")
    assert refusal(act(owner, second, "start", difficulty="odd")) == (400, "malformed")
    do(owner, second, "start", difficulty="hard")
    clock.shift(COUNTDOWN)
    assert sit_down(guest, second)["difficulty"] == "hard"


def test_a_first_round_is_expert_only_if_asked():
    assert {grade_for(Race()) for _ in range(200)} == {"easy", "medium", "hard"}
    assert grade_for(Race(difficulty="expert")) == "expert"
    assert grade_for(Race(round=2)) is None


def test_a_host_who_misses_a_whole_round_is_the_host_on_return(
    clock, run, night, owner, stranger, guest
):
    clock.shift(2 * AWAY_AFTER)
    assert see(stranger, night)["host"]["name"] == "owner"
    clock.shift(HOST_AWAY_AFTER)
    see(guest, night)
    standing_in = see(stranger, night)
    assert standing_in["hosts"]
    owners_seat = column(standing_in, "seat")[0]
    assert refusal(act(stranger, night, "remove", seat=owners_seat)) == (400, "declined")
    do(stranger, run(night, stranger, guest), "end")
    second = do(stranger, night, "rematch")
    assert second["hosts"]
    assert see(owner, second)["hosts"]
    assert refusal(act(stranger, second, "start")) == (403, "forbidden")


def test_a_host_who_comes_back_in_mid_round_can_end_it(clock, run, lobby, owner, stranger, guest):
    clock.shift(AWAY_AFTER)
    see(guest, lobby)
    run(lobby, stranger, guest)
    assert do(owner, lobby, "end")["status"] == "over"


def test_a_removal_can_be_undone_in_any_later_lobby(run, night, owner, stranger, guest):
    do(owner, night, "remove", seat=night["seat"])
    do(owner, run(night, owner, stranger), "end")
    second = do(owner, night, "rematch")
    [removed] = second["removed"]
    assert (removed["name"], see(stranger, second)["removed"]) == (GUS, [])
    assert refusal(act(guest, second, "readmit", seat=removed["seat"])) == (403, "forbidden")
    for _ in range(2):
        assert column(do(owner, second, "readmit", seat=removed["seat"]), "name")[-1] == GUS


def test_a_socket_names_the_removed_in_its_own_language(night, owner):
    do(owner, night, "remove", seat=night["seat"])
    found = snapshot.read(night["id"])
    assert "Gus (Gast)" in State(found).text("de", found.host.player)


def test_undoing_a_removal_takes_nobody_out_of_another_lobby(night, owner, guest):
    do(owner, night, "remove", seat=night["seat"])
    other = open_race(guest)
    assert do(owner, night, "readmit", seat=night["seat"])["removed"] == []
    assert [see(guest, each)["role"] for each in (night, other)] == [None, "racing"]
    assert do(guest, night, "join")["role"] == "racing"


def test_a_latecomer_watches_and_is_seated_in_the_next_round(clock, night, owner, guest):
    late, gone = Visitor(), Visitor()
    do(owner, night, "start")
    for visitor, name in ((late, "Lee"), (late, "Lee"), (gone, "Flo")):
        assert do(visitor, night, "join", name=name)["role"] == "waiting"
    do(gone, night, "leave")
    clock.shift(COUNTDOWN)
    sit_down(guest, night)
    watching = see(late, night)
    assert (watching["game"], len(watching["players"]), watching["latecomers"]) == (None, 3, 1)
    do(owner, night, "end")
    second = do(owner, do(owner, night, "rematch"), "start")
    clock.shift(COUNTDOWN)
    assert column(second, "name") == ["owner", "stranger", GUS, "Lee (guest)"]
    assert sit_down(late, second)["kind"] == "race"


def test_a_program_waits_for_a_rematch_only_if_it_asks_to(race):
    assert refusal(act(Visitor(), race, "join")) == (400, "declined")
    assert do(Visitor(), race, "join", wait=True)["role"] == "waiting"


def test_the_first_id_joins_the_latest_round(run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    second = do(owner, night, "rematch")
    joined = do(Visitor(), night, "join", name="Lee")
    assert (joined["id"], joined["role"]) == (second["id"], "racing")


def test_an_open_ended_series_lets_go_of_those_who_miss_a_round(clock, run, lobby, owner, stranger):
    clock.shift(AWAY_AFTER)
    see(stranger, lobby)
    do(owner, run(lobby, owner, stranger), "end")
    assert column(do(owner, lobby, "rematch"), "name") == ["owner", "stranger"]


def test_a_round_that_nobody_played_does_not_end_the_night(clock, night, owner):
    do(owner, night, "start")
    clock.shift(COUNTDOWN)
    do(owner, night, "end")
    housekeeping.tidy()
    assert len(do(owner, night, "rematch")["players"]) == 3
    clock.shift(LOBBY_LIFE)
    for _ in range(2):
        housekeeping.tidy()
    assert not Race.objects.exists()


def test_a_night_is_listed_between_its_rounds(clock, run, night, owner, guest):
    do(owner, run(night, owner, guest), "end")
    assert night["id"] in guest.get("/races").text
    clock.shift(LOBBY_LIFE)
    assert night["id"] not in guest.get("/races").text


@pytest.mark.parametrize("name", ["gus", " GUS ", "Ｇｕｓ", "Owner"])
def test_a_guest_cannot_take_a_name_that_is_in_the_race(night, name):
    visitor = Visitor()
    refused = act(visitor, night, "join", name=name)
    assert "already called" in refused.json()["error"]["message"]
    assert column(do(visitor, night, "join"), "name")[-1] == "Guest"


def test_a_guest_who_takes_a_name_elsewhere_is_told_apart(night, owner):
    visitor = Visitor()
    do(visitor, night, "join", name="Lee")
    visitor.post("/api/name", {"name": "gus"})
    assert column(see(owner, night), "name")[2:] == [GUS, "gus 2 (guest)"]


def test_a_login_between_rounds_keeps_one_seat_and_the_better_result(
    run, night, owner, stranger, guest
):
    run(night, owner, stranger, guest)
    win(guest)
    do(owner, night, "end")
    log_in(guest, "stranger")
    second = do(owner, night, "rematch")
    assert column(second, "name") == ["owner", "stranger"]
    assert points(second) == [("stranger", 1), ("owner", 0)]

"""While the database takes no writes, whatever only reads still answers.

Each scene leaves work that a reader would do in passing. test_faults.py fills a real disk.
"""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.db import OperationalError, connection, transaction
from django.urls import reverse

from games.core.side_writes import on_the_side
from games.models import Player
from games.moderation.admin.site import site
from tests.challenges import playing as challenges
from tests.clubs.joining import make_club
from tests.daily import contest
from tests.harness.visitors import Visitor
from tests.ladder import climbing
from tests.puzzles import solving as puzzles
from tests.races import racing

pytestmark = pytest.mark.django_db(transaction=True)

PAGES = [
    *("/about", "/sitemap.xml", "/deal/1/cards.png", "/api/waiting"),
    *("/", "/deal/1", "/rules", "/learn", "/analysis", "/language", "/api/preferences"),
    *("/history", "/history/export.csv", "/history/export.json", "/stats", "/api/stats"),
    *("/coach", "/api/coach", "/coach/drills", "/api/drills"),
    *("/daily", "/daily/calendar", "/daily/standings", "/ladder", "/api/ladder", "/puzzles"),
    *("/races", "/challenges", "/challenges/new", "/clubs", "/accounts/", "/players/staff"),
]


@contextmanager
def full_disk():
    def refuse_writes(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    with connection.execute_wrapper(refuse_writes):
        yield


def failures(visitor, paths):
    failed = {}
    with full_disk():
        for path in paths:
            try:
                response = visitor.get(path)
                response.getvalue()  # an export does its work as it is read
            except OperationalError as error:
                failed[path] = error
            else:
                if response.status_code >= 400:
                    failed[path] = response.status_code
    return failed


def admin_lists():
    models = [model._meta for model in site._registry]
    return ["/admin/", *(reverse(f"admin:{m.app_label}_{m.model_name}_changelist") for m in models)]


@pytest.fixture(autouse=True)
def _noon(time_machine):
    time_machine.move_to(contest.NOON)


@pytest.mark.parametrize("days_later", [0, 31])
def test_every_page_opens_with_results_to_count_and_games_to_end(staff, time_machine, days_later):
    club = make_club(staff, "Den").get_absolute_url()
    staff.deal(deal=1, autoplay=False)
    finished = challenges.give_up(staff)["id"]
    challenge = challenges.send(staff)
    staff.deal(deal=2)
    unfinished = staff.play("1e")["id"]
    puzzle = puzzles.miss(staff)["id"]
    climbing.climb(staff, "W")
    contest.enter(staff)
    get_user_model().objects.create_user("never_logged_in")
    time_machine.shift(timedelta(days=days_later))

    own = [
        *(club, f"/challenges/{challenge}", f"/api/challenges/{challenge}"),
        *(f"/games/{unfinished}", f"/api/games/{unfinished}", f"/api/games/{unfinished}/line"),
        *(f"/games/{finished}", f"/api/games/{finished}/review", f"/api/games/{puzzle}/puzzle"),
        *(f"/api/games/{finished}/highlights", f"/admin/games/game/{finished}/change/"),
    ]
    assert failures(staff, [*PAGES, *own, *admin_lists()]) == {}
    assert failures(Visitor(), ["/", "/ladder", "/daily", "/daily/standings"]) == {}


@pytest.mark.parametrize("stage", ["lobby", "started", "dealt", "out of time"])
def test_a_race_can_be_read_at_every_stage(owner, stranger, time_machine, stage):
    race = racing.open_race(owner, stranger)
    if stage != "lobby":
        racing.do(owner, race, "start")
    time_machine.shift(timedelta(seconds=20))
    if stage in ("dealt", "out of time"):
        racing.sit_down(owner, race)
    if stage == "out of time":
        time_machine.shift(timedelta(minutes=20))
    paths = ["/races", f"/races/{race['id']}", f"/api/races/{race['id']}"]
    for visitor in owner, stranger, Visitor():
        assert failures(visitor, paths) == {}


def test_what_was_left_for_later_is_done_once_there_is_room(owner):
    climbing.climb(owner, "W")
    with full_disk():
        assert (owner.get("/api/ladder").json()["rung"], climbing.listed(owner)) == (2, [])
    assert climbing.listed(owner) == [(1, "owner", 2)]


def test_a_write_inside_a_larger_change_fails_with_it():
    with pytest.raises(OperationalError), full_disk(), transaction.atomic(), on_the_side():
        Player.objects.create()

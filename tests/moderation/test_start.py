import io
import re
import subprocess

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from websockets.exceptions import InvalidStatus

from eightoff_site import environment
from games.models import Event, Game
from games.moderation import queue
from tests.harness.visitors import PASSWORD, RemoteVisitor, ask, command, receive
from tests.ladder.climbing import listed
from tests.moderation.conftest import resigned


def run(*arguments):
    out = io.StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


@pytest.mark.django_db(transaction=True)
def test_the_demo_is_labelled_really_played_and_has_each_kind_of_flag(
    staff, django_user_model, settings
):
    staff.deal()  # what opening the site does
    assert "4 results wait for review" in run("demo", "--days", "2")
    assert not settings.DEMO_MARK.exists()  # new cookies would log its admin out
    players = django_user_model.objects.filter(is_staff=False)
    assert all(u.username.startswith("simulated-") and not u.has_usable_password() for u in players)
    assert "All agree" in run("verify")
    assert {sign["kind"] for flag in queue.waiting() for sign in flag.signs} == {
        "pace",
        "even",
        "par",
    }
    assert Game.objects.filter(ranked=True).values("daily").distinct().count() == 2
    assert listed(staff, "ever")
    assert Game.objects.filter(kind="challenge", challenge_entries__is_sender=False).exists()
    assert Event.objects.filter(do="undo").exists()
    assert Event.objects.latest("at").at < timezone.now()
    with pytest.raises(CommandError, match="has players or games"):
        run("demo")


@pytest.mark.django_db(transaction=True)
def test_a_new_demo_site_gets_cookies_of_its_own(settings, tmp_path):
    settings.DEMO_MARK = tmp_path / "mark"
    run("demo", "--days", "1")
    assert environment.cookie_names(settings.DEMO_MARK)["sessionid"].startswith("demo")


def test_the_demo_keeps_out_of_the_default_site_even_while_that_is_empty(db, monkeypatch):
    monkeypatch.delenv("EIGHTOFF_DATA_DIR")
    with pytest.raises(CommandError, match="set EIGHTOFF_DATA_DIR"):
        run("demo", "--days", "1")
    assert not Game.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_the_demo_refuses_a_site_where_only_a_guest_has_played(guest):
    resigned(guest)
    with pytest.raises(CommandError, match="has players or games"):
        run("demo")
    assert Game.objects.count() == 1


def test_serve_says_how_to_make_an_admin_who_alone_may_watch_a_game(own_site, tmp_path):
    [advice] = re.findall("To create one[^:]*: (.+)", own_site.log)
    another_shell = {"EIGHTOFF_DATA_DIR": str(tmp_path), "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    subprocess.run(
        f"{advice} --no-input --username boss --email boss@example.org",
        shell=True,
        env=own_site.env | another_shell,
        check=True,
    )
    own_site.stop()
    assert own_site.start().log.count("To create one") == 1

    player, other, boss = (RemoteVisitor(own_site) for _ in range(3))
    path = f"/ws/games/{player.deal(deal=1)['id']}"
    other.deal(deal=1)
    with pytest.raises(InvalidStatus, match="403"):
        other.connect(path)
    boss.submit("/accounts/login/", login="boss", password=PASSWORD)
    with boss.connect(path) as socket:
        game = receive(socket)["game"]
        assert ask(socket, command(game, "resign"))["error"]["code"] == "forbidden"

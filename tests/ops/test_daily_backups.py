import contextlib
import gzip
import os
import shutil
import sqlite3
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from eightoff_site.ops import backups, daily_backups
from games.models.moderation import Action
from tests.harness.visitors import Visitor

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="These use a SQLite file."),
]


@pytest.fixture(autouse=True)
def live(settings, tmp_path, monkeypatch, time_machine):
    """A small database in the place of the site's."""
    settings.DATA_DIR, file = tmp_path, tmp_path / "eightoff.sqlite3"
    run(file, "CREATE TABLE games_game AS SELECT 1 AS id")
    monkeypatch.setattr(backups, "database_file", lambda: file)
    monkeypatch.setattr(daily_backups, "_failure", "")
    time_machine.move_to("2021-03-01 23:00Z", tick=False)
    return file


def run(file, sql):
    with contextlib.closing(sqlite3.connect(file)) as database, database:
        return database.execute(sql).fetchall()


def names():
    return sorted(file.name for file in backups.folder().iterdir())


def test_a_site_keeps_one_a_day_for_seven_days_and_deletes_nothing_else(live, time_machine):
    backups.safety_copy_path("upgrade").touch()
    for day in range(1, 10):
        for value in day, 0:  # the second is a restart, or another process
            run(live, f"UPDATE games_game SET id = {value}")
            daily_backups.keep()
        time_machine.shift(timedelta(days=1))
    assert names()[0].startswith("before-upgrade")
    assert names()[1:] == [f"daily-2021-03-0{day}.sqlite3" for day in range(3, 10)]
    last = daily_backups.stored()[0].file
    assert run(last, "SELECT id FROM games_game") == [(9,)]
    assert last.stat().st_mode & 0o077 == 0


def test_copies_from_before_an_upgrade_or_a_restore_last_thirty_days(settings, time_machine):
    settings.DAILY_BACKUPS = False
    replaced = backups.safety_copy_path("restore")
    for file in (backups.safety_copy_path("upgrade"), replaced, Path(f"{replaced}-wal")):
        file.touch()
        os.utime(file, (0, 0))  # a database that was moved here keeps its own time
    (backups.folder() / "before-upgrade-to-keep.sqlite3").touch()
    time_machine.shift(timedelta(days=29))
    daily_backups.keep()
    assert len(names()) == 4
    time_machine.shift(timedelta(days=2))
    daily_backups.keep()
    assert names() == ["before-upgrade-to-keep.sqlite3"]


def test_a_database_that_vanishes_under_the_server_pushes_out_no_copy(live, time_machine):
    daily_backups.keep()
    backups.safety_copy_path("upgrade").touch()
    before = names()
    live.write_bytes(b"")  # what the next connection makes in its place
    time_machine.shift(timedelta(days=40))
    daily_backups.keep()
    assert (names(), "is empty" in daily_backups.failure()) == (before, True)


@pytest.mark.parametrize("first", ["eightoff.sqlite3", "one/site.db"])
def test_databases_that_share_a_data_folder_each_keep_their_own(
    live, first, tmp_path, monkeypatch, time_machine
):
    live.unlink()
    files = [tmp_path / first, tmp_path / "two/site.db", tmp_path / "three/site.db"]
    for number, file in enumerate(files):
        file.parent.mkdir(exist_ok=True)
        run(file, f"CREATE TABLE games_game AS SELECT {number} AS id")
    for day in range(1, 9):
        for number, file in enumerate(files):
            monkeypatch.setattr(backups, "database_file", lambda file=file: file)
            daily_backups.keep()
            held = [run(each.file, "SELECT id FROM games_game") for each in daily_backups.stored()]
            assert held == [[(number,)]] * min(day, 7)
            assert (backups.folder() == tmp_path / "backups") == (number == 0)
        time_machine.shift(timedelta(days=1))


def test_a_deleted_row_is_in_no_file_once_the_backups_that_held_it_have_gone(
    live, tmp_path, time_machine
):
    def holders():
        return [file for file in tmp_path.rglob("*.sqlite3*") if b"ada@" in file.read_bytes()]

    with contextlib.closing(sqlite3.connect(live, isolation_level=None)) as server:
        server.execute("PRAGMA secure_delete=OFF")  # the default of most builds of SQLite
        server.executescript(connection.settings_dict["OPTIONS"]["init_command"])
        server.execute("INSERT INTO games_game VALUES (?)", ["ada@example.org" * 1000])
        daily_backups.keep()
        server.execute("DELETE FROM games_game")
        for _ in range(7):
            time_machine.shift(timedelta(days=1))
            daily_backups.keep()
        assert holders() == []


def test_a_site_that_was_off_for_a_month_keeps_its_old_ones(time_machine):
    daily_backups.keep()
    time_machine.shift(timedelta(days=31))
    daily_backups.keep()
    assert names() == ["daily-2021-03-01.sqlite3", "daily-2021-04-01.sqlite3"]


def test_a_nearly_full_disk_is_left_to_the_moves(staff, monkeypatch, caplog):
    nearly_full = shutil.disk_usage(".")._replace(free=1 << 20)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: nearly_full)
        daily_backups.keep()
        daily_backups.keep()
        assert "No backup could be made" in staff.client.post("/admin/backup", follow=True).text
    assert (names(), caplog.text.count("too full")) == ([], 1)
    assert "too full" in staff.get("/admin/").text
    daily_backups.keep()
    assert (len(names()), "too full" in staff.get("/admin/").text) == (1, False)


def test_a_damaged_database_pushes_out_no_sound_backup(live, time_machine):
    daily_backups.keep()
    live.write_bytes(live.read_bytes()[:4096] + b"\xff" * 4096)
    time_machine.shift(timedelta(days=1))
    daily_backups.keep()
    assert names() == ["daily-2021-03-01.sqlite3"]
    assert "Could not write" in daily_backups.failure()


def test_the_draft_of_a_killed_server_is_cleared_but_not_a_running_ones():
    backups.folder().mkdir()
    old, recent = (backups.folder() / f"daily-2021-02-28.sqlite3.{pid}.part" for pid in (1, 2))
    old.touch()
    recent.touch()
    os.utime(old, (0, 0))
    daily_backups.keep()
    assert (old.exists(), recent.exists(), len(daily_backups.stored())) == (False, True, 1)


def test_they_can_be_switched_off(settings, staff):
    settings.DAILY_BACKUPS = False
    daily_backups.keep()
    assert daily_backups.stored() == []
    assert "switched off" in staff.get("/admin/").text
    assert staff.client.post("/admin/backup").status_code == 200


def test_a_superuser_downloads_one_made_now_on_the_record(staff, live, tmp_path):
    daily_backups.keep()
    run(live, "INSERT INTO games_game VALUES (2)")
    assert "Download a backup made now" in staff.get("/admin/").text
    assert staff.get("/admin/backup").status_code == 302  # a link on another site does nothing
    response = staff.client.post("/admin/backup", headers={"Accept-Encoding": "gzip"})
    (tmp_path / "download").write_bytes(gzip.decompress(response.getvalue()))
    assert run(tmp_path / "download", "SELECT id FROM games_game") == [(1,), (2,)]
    assert names() == ["daily-2021-03-01.sqlite3"]
    assert "no-store" in response["Cache-Control"]
    record = Action.objects.values_list("admin_name", "kind", "subject")
    assert list(record) == [("staff", "backup", "eightoff-2021-03-01-230000.sqlite3")]
    assert "eightoff-2021-03-01" in staff.get("/admin/games/action/").text


def test_nobody_else_does_whatever_their_permissions(django_user_model, owner, guest):
    daily_backups.keep()
    user = django_user_model.objects.create_user("deputy", is_staff=True)
    user.user_permissions.set(Permission.objects.all())
    deputy = Visitor(user)
    page = deputy.get("/admin/").text
    assert ("The last one is from" in page, "Download" in page) == (True, False)
    statuses = [each.client.post("/admin/backup").status_code for each in (deputy, owner, guest)]
    assert statuses == [403, 302, 302]


def test_a_download_that_cannot_be_recorded_is_not_sent(staff, monkeypatch):
    def refuse(*_, **__):
        raise OperationalError("database or disk is full")

    daily_backups.keep()
    monkeypatch.setattr(Action, "save", refuse)
    staff.client.raise_request_exception = False
    assert staff.client.post("/admin/backup").status_code == 503


def test_the_backup_command_refuses_a_database_with_no_tables(live, tmp_path):
    run(live, "DROP TABLE games_game")
    with pytest.raises(CommandError, match=r"no site.*DATABASE_URL"):
        call_command("backup", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()

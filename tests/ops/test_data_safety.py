"""What a host may do by habit or by mistake loses nothing, and shows it to nobody."""

import contextlib
import gzip
import os
import shutil
import sqlite3

import pytest

from tests.harness.site import ROOT, Site, eventually
from tests.harness.visitors import RemoteVisitor

pytestmark = pytest.mark.slow

SITES_USER = 4321
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="NOT RUN: it needs root.")


@pytest.fixture
def stopped():
    """A site that has not been started."""
    with contextlib.closing(Site(DATABASE_URL="", REDIS_URL="")) as site:
        yield site


@pytest.fixture
def old(stopped):
    """The first release's site, which has migrations to come."""
    stored = (ROOT / "tests/releases/1.0.0/site.sqlite3.gz").read_bytes()
    (stopped.data / "eightoff.sqlite3").write_bytes(gzip.decompress(stored))
    return stopped


def migrations_of(file):
    with contextlib.closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT app, name FROM django_migrations").fetchall()


def refusal(site, *command):
    done = site.run(*command, check=False, timeout=120)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def daily_backup(site):
    return eventually(lambda: next(site.data.glob("backups/daily-*.sqlite3"), None))


def test_an_existing_sites_files_become_private(stopped):
    site, database = stopped, stopped.data / "eightoff.sqlite3"
    site.start()
    daily_backup(site)
    site.kill()  # which leaves the log
    private = [*site.data.glob("eightoff.sqlite3*"), *site.data.glob("backups/*")]
    private += [site.data / "backups", site.data / "secret_key"]
    assert database.with_name("eightoff.sqlite3-wal") in private
    for path in private:
        path.chmod(path.stat().st_mode | 0o044)
    site.start()
    assert [path for path in private if path.stat().st_mode & 0o077] == []


def test_a_new_database_outside_the_data_folder_is_private(stopped, tmp_path):
    stopped.env["DATABASE_URL"] = f"sqlite:///{tmp_path}/site.db"
    stopped.run("showmigrations", umask=0o022)
    assert (tmp_path / "site.db").stat().st_mode & 0o777 == 0o600


def test_a_missing_database_stops_the_server_until_it_is_restored(stopped):
    site = stopped
    site.shell("User.objects.create_user('ada')")
    backup = daily_backup(site.start())
    site.kill()
    for file in site.data.glob("eightoff.sqlite3*"):
        file.unlink()
    assert f"eightoff restore {backup}\n" in refusal(site, "serve", "--port", 0)
    assert not (site.data / "eightoff.sqlite3").exists()
    refusal(site, "verify")  # leaves a database with no tables
    for command in ("migrate", "demo"):
        assert f"eightoff restore {backup}\n" in refusal(site, command)
    site.run("restore", backup)
    assert site.start().shell("print(User.objects.get())") == "ada"


def test_migrate_copies_first_and_only_when_it_changes_something(old):
    before = migrations_of(old.data / "eightoff.sqlite3")
    old.run("migrate", "--plan")
    assert not list(old.data.glob("backups/*"))
    for _ in range(2):
        old.run("migrate")
    (copy,) = old.data.glob("backups/before-upgrade-*")
    assert migrations_of(copy) == before != migrations_of(old.data / "eightoff.sqlite3")


def test_demo_leaves_a_real_site_as_it_was(old):
    before = migrations_of(old.data / "eightoff.sqlite3")
    assert "has players or games" in refusal(old, "demo")
    assert migrations_of(old.data / "eightoff.sqlite3") == before


def test_nothing_migrates_under_a_server_of_an_older_release(old):
    before = migrations_of(old.data / "eightoff.sqlite3")
    with contextlib.closing(sqlite3.connect(old.data / "eightoff.sqlite3")) as server:
        server.executescript("PRAGMA journal_mode=WAL; SELECT count(*) FROM games_game")
        assert "Stop it" in refusal(old, "serve", "--port", 0)
        assert "Stop it" in refusal(old, "migrate")
    assert migrations_of(old.data / "eightoff.sqlite3") == before


def test_a_second_server_is_refused_by_whatever_name_it_finds_the_database(stopped, tmp_path):
    site = stopped.start()
    assert "already running" in refusal(site, "serve", "--port", 0)
    (tmp_path / "link").symlink_to(site.data / "eightoff.sqlite3")
    site.env |= {"EIGHTOFF_DATA_DIR": str(tmp_path), "DATABASE_URL": f"sqlite:///{tmp_path}/link"}
    assert "already running" in refusal(site, "serve", "--port", 0)
    assert RemoteVisitor(site).deal(deal=1)["deal"] == 1


def owners(folder):
    return {(path.lstat().st_uid, path.lstat().st_gid) for path in folder.rglob("*")}


def give_away(folder):
    for path in (folder, *folder.rglob("*")):
        os.chown(path, SITES_USER, SITES_USER)


@as_root
def test_what_root_makes_in_the_data_folder_belongs_to_its_owner(old, tmp_path):
    shutil.copy(old.data / "eightoff.sqlite3", tmp_path / "backup")
    give_away(old.data)
    for command in (("restore", tmp_path / "backup"), ("migrate",), ("backup", old.data / "copy")):
        old.run(*command)
        assert owners(old.data) == {(SITES_USER, SITES_USER)}, command
    daily_backup(old.start())
    old.kill()
    assert owners(old.data) == {(SITES_USER, SITES_USER)}


@as_root
def test_root_gives_away_nothing_of_its_own(stopped, tmp_path):
    give_away(stopped.data)
    (stopped.data / "roots").touch()
    (stopped.data / "link").symlink_to(tmp_path)
    stopped.run("backup", tmp_path / "backup")
    assert (owners(tmp_path), (stopped.data / "roots").stat().st_uid) == ({(0, 0)}, 0)


@as_root
def test_root_keeps_the_owner_of_a_database_outside_the_data_folder(stopped, tmp_path):
    shutil.copy(stopped.data / "eightoff.sqlite3", tmp_path / "site.db")
    os.chown(tmp_path / "site.db", SITES_USER, SITES_USER)
    stopped.env["DATABASE_URL"] = f"sqlite:///{tmp_path}/site.db"
    stopped.run("restore", stopped.data / "eightoff.sqlite3")
    assert owners(tmp_path) == {(SITES_USER, SITES_USER)}

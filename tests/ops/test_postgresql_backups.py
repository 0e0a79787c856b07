"""A site on PostgreSQL has the same backups as one on SQLite."""

import contextlib
import gzip
import secrets
import sqlite3

import pytest

from tests.harness.services import Postgres, require
from tests.harness.site import ROOT, Site, eventually
from tests.harness.visitors import RemoteVisitor

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def postgres():
    require("pg_ctl")
    with Postgres() as service:
        yield service


def sql(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as database:
        database.execute(statement)


@pytest.fixture
def site(postgres):
    """Not yet started, on an empty database."""
    name = f"site_{secrets.token_hex(4)}"
    sql(postgres.url, f"CREATE DATABASE {name}")
    url = f"{postgres.url.rpartition('/')[0]}/{name}"
    with contextlib.closing(Site(DATABASE_URL=url, REDIS_URL="")) as site:
        yield site


def read(file, query):
    with contextlib.closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def contents(file):
    """Every row, by table and column. PostgreSQL keeps a JSON object's keys in its own order."""

    def plain(value):
        return sorted(value) if str(value).startswith(("{", "[")) else value

    tables = read(file, "SELECT name FROM sqlite_master WHERE type = 'table'")
    found = {}
    for (table,) in tables:
        columns = sorted(f'"{row[1]}"' for row in read(file, f"PRAGMA table_info({table})"))
        rows = read(file, f"SELECT {', '.join(columns)} FROM {table}")
        found[table] = columns, sorted(repr([*map(plain, row)]) for row in rows)
    # Tables that never had a row may or may not be counted here.
    found["sqlite_sequence"] = set(read(file, "SELECT * FROM sqlite_sequence WHERE seq > 0"))
    found["others"] = read(file, "SELECT count(*), type FROM sqlite_master GROUP BY type")
    return found


def test_an_old_backup_is_restored_and_copied_whole_before_it_is_upgraded(site, tmp_path):
    old = tmp_path / "old"
    old.write_bytes(gzip.decompress((ROOT / "tests/releases/1.0.0/site.sqlite3.gz").read_bytes()))
    site.run("restore", old)
    site.run("verify")
    (copy,) = site.data.glob("backups/before-upgrade-*")
    assert contents(copy) == contents(old)


def test_a_daily_backup_brings_the_site_back_on_either_database(site, tmp_path):
    guest = RemoteVisitor(site.start())
    guest.deal(deal=1)
    guest.play("1e")
    gone = site.shell("p = Player.objects.create(); print(p.pk); p.delete()")
    eventually(lambda: next(site.data.glob("backups/daily-*.sqlite3"), None)).unlink()
    site.kill()
    site.start()
    backup = eventually(lambda: next(site.data.glob("backups/daily-*.sqlite3"), None))
    assert backup.stat().st_mode & 0o077 == 0
    site.kill()

    sql(site.env["DATABASE_URL"], "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    assert f"restore {backup}" in site.run("serve", "--port", 0, check=False, timeout=120).stderr
    for settings in ({}, {"DATABASE_URL": "", "EIGHTOFF_DATA_DIR": str(tmp_path)}):
        site.env |= settings
        site.run("restore", backup)
        # A session may still name the deleted player, so nobody else gets that id.
        assert int(site.shell("print(Player.objects.create().pk)")) > int(gone)
        site.start()
        assert guest.state()["moves"] == 1
        assert guest.play("2f")["moves"] == 2
        site.kill()


def test_a_restore_that_fails_changes_nothing(site, tmp_path):
    site.run("migrate")
    site.run("backup", tmp_path / "before")
    broken = tmp_path / "broken"
    broken.write_bytes((tmp_path / "before").read_bytes())
    with contextlib.closing(sqlite3.connect(broken)) as database, database:
        database.execute("UPDATE auth_permission SET name = ?", ["too long" * 100])
    refused = site.run("restore", broken, check=False)
    assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)
    site.run("backup", tmp_path / "after")
    assert contents(tmp_path / "after") == contents(tmp_path / "before")

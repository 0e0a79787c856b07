import contextlib
import sqlite3
import threading

import pytest

from eightoff_site.ops import backups
from tests.harness.reference import WINS
from tests.harness.site import Site, eventually
from tests.harness.visitors import RemoteVisitor

pytestmark = pytest.mark.slow


@pytest.fixture
def sqlite_site():
    with Site(DATABASE_URL="", REDIS_URL="") as site:
        yield site


def test_a_backup_of_a_busy_site_restores_whole_on_an_empty_machine(sqlite_site, tmp_path):
    site, backup = sqlite_site, tmp_path / "site backup?.sqlite3"
    guest, busy = RemoteVisitor(site), RemoteVisitor(site)
    guest.play_reference(WINS[0])
    guest.deal(deal=2)
    before = guest.play("8e")
    busy.deal(deal=1)
    copying = threading.Thread(target=site.run, args=("backup", backup))
    copying.start()
    while copying.is_alive():
        busy.play("1e")
        busy.do("undo")
    guest.play("8f")
    site.kill()

    site.env["EIGHTOFF_DATA_DIR"] = str(tmp_path / "new machine")
    site.run("restore", backup)
    site.run("verify")
    site.start()
    assert (guest.state()["version"], guest.game["columns"]) == (1, before["columns"])
    assert guest.get("/api/stats").json()["won"] == 1
    assert guest.do("undo")["moves"] == 0


def test_restore_loses_nothing(sqlite_site, tmp_path):
    site, backup = sqlite_site, tmp_path / "backup"
    site.run("backup", backup)
    RemoteVisitor(site).deal(deal=1)
    assert "Stop it" in site.run("restore", backup, check=False).stderr
    site.kill()

    whole = backup.read_bytes()
    for content in (b"", b"not a database", whole[: len(whole) // 2]):
        (tmp_path / "bad").write_bytes(content)
        refused = site.run("restore", tmp_path / "bad", check=False)
        assert (refused.returncode, "Traceback" in refused.stderr) == (1, False)
    assert site.shell("print(Game.objects.count())") == "1"

    site.run("restore", backup)
    assert site.shell("print(Game.objects.count())") == "0"
    site.run("restore", next((site.data / "backups").glob("before-restore-*.sqlite3")))
    assert site.shell("print(Game.objects.count())") == "1"


def test_a_site_backs_up_by_itself_and_again_before_it_migrates(sqlite_site):
    site = sqlite_site
    backups.check_backup(eventually(lambda: next(site.data.glob("backups/daily-*.sqlite3"), None)))
    RemoteVisitor(site).deal(deal=1)
    site.kill()
    assert not list(site.data.glob("backups/before-*"))
    site.run("migrate", "admin", "zero")
    site.start()
    _, copy = sorted(site.data.glob("backups/before-upgrade-*"))  # `migrate` wrote the first
    with contextlib.closing(sqlite3.connect(copy)) as backup:
        assert backup.execute("SELECT count(*) FROM games_game").fetchone() == (1,)
        assert not backup.execute("SELECT 1 FROM django_migrations WHERE app = 'admin'").fetchall()


def test_a_database_from_a_newer_version_is_left_alone(sqlite_site):
    site = sqlite_site
    site.kill()
    with contextlib.closing(sqlite3.connect(site.data / "eightoff.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'games', '9999_next', '')")
    assert "newer Eight Off" in site.run("serve", "--port", 0, check=False, timeout=120).stderr

import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps

from games.play import kinds
from tests.accounts.programs import bearer
from tests.harness.services import Postgres, require
from tests.harness.site import ROOT
from tests.harness.visitors import PASSWORD, RemoteVisitor
from tests.releases.stored import RELEASES, seen_in, site_of, unpack


def as_much_as(old, new):
    """The new answer, without any keys that a later version has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_much_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


def correct_first_release(seen):
    """It placed an abandoned game at its expiry. By its last play, it comes before two wins."""
    stats = seen["account"]["answers"]["/api/stats"]
    for tally in (stats, stats["by_rules"]["8"]):
        tally["best_streak"] = tally["unassisted"]["best_streak"] = 2
    stats["trend"]["2026-11-15"]["current_streak"] = 1


def games_in(seen):
    return [old["game"] for path, old in seen["answers"].items() if path.startswith("/api/games/")]


def check_whole(site, seen):
    site.run("verify")
    for who in ("guest", "account"):
        visitor = RemoteVisitor(site)
        visitor.client.cookies.set("sessionid", seen[who]["session"])
        for path, old in seen[who]["answers"].items():
            assert as_much_as(old, visitor.get(path).json()) == old, path
        for path, words in seen[who].get("pages", {}).items():
            assert words in visitor.get(path).text, path
        games = games_in(seen[who])
        for path in ("/history", "/stats", "/daily", *(f"/games/{game['id']}" for game in games)):
            assert visitor.get(path).status_code in (200, 403), path  # 403: an open daily's review


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    """The release's site, started by this version."""
    seen = seen_in(request.param)
    if request.param.name == "1.0.0":
        correct_first_release(seen)
    with site_of(request.param, tmp_path) as site:
        yield site, seen


def play_on(site, seen):
    visitor = RemoteVisitor(site)
    visitor.deal(deal=5)
    visitor.submit("/accounts/login/", login="test-account", password=PASSWORD)
    games = visitor.get("/history/export.json").json()["games"]
    visitor.game = next(game for game in games if game["cells"] == 7)
    assert (visitor.state()["moves"], visitor.do("redo")["moves"]) == (1, 2)
    assert visitor.do("restart")["moves"] == 0
    # After the login, at which a newer Django stores a stronger hash of the password.
    for secret, caller in seen.get("tokens", {}).items():
        answer = RemoteVisitor(site).get("/api/me", headers=bearer(secret)).json()
        assert as_much_as(caller, answer) == caller


def test_this_version_has_a_stored_site_with_every_kind_of_game_and_record(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    tables = {model._meta.db_table for model in apps.get_app_config("games").get_models()}
    with closing(sqlite3.connect(unpack(Path(__file__).parent / version, tmp_path))) as database:
        held = {kind for (kind,) in database.execute("SELECT kind FROM games_game")}
        empty = {
            name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()
        }
    assert held == {kind.name for kind in kinds.every()}
    assert empty <= {"games_listedracer", "games_pendingrung"}  # both are worked out from games


def test_a_released_site_opens_whole_and_plays_on(release):
    site, seen = release
    endings = {game["ending"] for game in games_in(seen["guest"])}
    assert endings >= {"won", "stuck", "resigned", "abandoned", "closed"}
    check_whole(site, seen)
    play_on(site, seen)


def test_a_sqlite_site_moves_to_postgresql_whole(release, tmp_path):
    require("pg_ctl")
    site, seen = release
    site.stop()
    site.run("backup", tmp_path / "backup")
    with Postgres() as postgres:
        site.env |= {"DATABASE_URL": postgres.url, "EIGHTOFF_DATA_DIR": str(tmp_path / "elsewhere")}
        site.run("restore", tmp_path / "backup")
        check_whole(site.start(), seen)
        play_on(site, seen)
        assert "already has players" in site.run("restore", tmp_path / "backup", check=False).stderr

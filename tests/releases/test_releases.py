import gzip
import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from games.play import kinds
from tests.harness.services import Postgres, require
from tests.harness.site import ROOT, Site
from tests.harness.visitors import PASSWORD, RemoteVisitor
from tests.releases.moment import program_at

RELEASES = sorted(seen.parent for seen in Path(__file__).parent.glob("*/seen.json"))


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
    seen = json.loads((request.param / "seen.json").read_text())
    if request.param.name == "1.0.0":
        correct_first_release(seen)
    stored = gzip.decompress((request.param / "site.sqlite3.gz").read_bytes())
    (tmp_path / "eightoff.sqlite3").write_bytes(stored)
    settings = {"EIGHTOFF_DATA_DIR": str(tmp_path), "DATABASE_URL": "", "REDIS_URL": ""}
    with Site(program=program_at(seen["at"]), **settings) as site:
        yield site, seen


def play_on(site):
    visitor = RemoteVisitor(site)
    visitor.deal(deal=5)
    visitor.submit("/accounts/login/", login="test-account", password=PASSWORD)
    games = visitor.get("/history/export.json").json()["games"]
    visitor.game = next(game for game in games if game["cells"] == 7)
    assert (visitor.state()["moves"], visitor.do("redo")["moves"]) == (1, 2)
    assert visitor.do("restart")["moves"] == 0


def test_this_version_has_a_stored_site_with_every_kind_of_game(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    stored = (Path(__file__).parent / version / "site.sqlite3.gz").read_bytes()
    (tmp_path / "site").write_bytes(gzip.decompress(stored))
    with closing(sqlite3.connect(tmp_path / "site")) as database:
        held = {kind for (kind,) in database.execute("SELECT kind FROM games_game")}
    assert held == {kind.name for kind in kinds.every()}


def test_a_released_site_opens_whole_and_plays_on(release):
    site, seen = release
    endings = {game["ending"] for game in games_in(seen["guest"])}
    assert endings >= {"won", "stuck", "resigned", "abandoned", "closed"}
    check_whole(site, seen)
    play_on(site)


def test_a_sqlite_site_moves_to_postgresql_whole(release, tmp_path):
    require("pg_ctl")
    site, seen = release
    site.stop()
    site.run("backup", tmp_path / "backup")
    with Postgres() as postgres:
        site.env |= {"DATABASE_URL": postgres.url, "EIGHTOFF_DATA_DIR": str(tmp_path / "elsewhere")}
        site.run("restore", tmp_path / "backup")
        check_whole(site.start(), seen)
        play_on(site)
        assert "already has players" in site.run("restore", tmp_path / "backup", check=False).stderr

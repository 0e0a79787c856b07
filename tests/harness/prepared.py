"""A data folder as a first start leaves it, made once and copied for each test server."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]

_KEPT = ROOT / ".site_cache"
_MIGRATE = "from django.core.management import call_command; call_command('migrate')"
_COLLECT = "from eightoff_site.http.static_storage import collect; collect()"
_COMPILE = (
    "from django.conf import settings; from eightoff_site.languages import catalogs;"
    "catalogs.compile_into(settings.LOCALE_PATHS[0])"
)
# For each part of a data folder: the code that makes it, and the files that decide what it holds.
_RECIPES = {
    "eightoff.sqlite3": (_MIGRATE, ["games/migrations/*.py", "eightoff_site/**/migrations/*.py"]),
    "locale": (_COMPILE, ["eightoff_site/locale/**/*.po"]),
    "static": (
        _COLLECT,
        ["static/**/*.*", "eightoff_site/built/**/*.*", "eightoff_site/http/*.py"],
    ),
}


def check_build():
    """A stale build would have the tests pass on scripts that are not the sources."""
    command = ["node", ROOT / "scripts/build.js", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def copy_files(data):
    """The static files and the compiled translations."""
    for part in ("static", "locale"):
        shutil.copytree(_prepared(part), data / part)


def copy_database(data):
    """It has tables but no secret, so each server still makes its own."""
    shutil.copy(_prepared("eightoff.sqlite3"), data)


@cache
def postgresql_template(server):
    """The name of a migrated database on this server, for CREATE DATABASE to copy."""
    import psycopg

    code, sources = _RECIPES["eightoff.sqlite3"]
    name = f"template_{_fingerprint([*sources, 'constraints.txt'])}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(1)")  # parallel workers wait for the first
        if not connection.execute("SELECT FROM pg_database WHERE datname = %s", [name]).rowcount:
            connection.execute(f"DROP DATABASE IF EXISTS draft_{name}")
            connection.execute(f"CREATE DATABASE draft_{name}")
            with tempfile.TemporaryDirectory() as data:
                _run(code, data, urlsplit(server)._replace(path=f"draft_{name}").geturl())
            connection.execute(f"ALTER DATABASE draft_{name} RENAME TO {name}")
    return name


@cache
def _prepared(part):
    code, sources = _RECIPES[part]
    folder = _KEPT / part / _fingerprint([*sources, "constraints.txt"])
    _KEPT.mkdir(exist_ok=True)
    with (_KEPT / f"{part}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # parallel workers wait for the first
        if not folder.exists():
            if part == "static" and (ROOT / "node_modules").exists():
                check_build()
            shutil.rmtree(folder.parent, ignore_errors=True)
            _run(code, folder.with_name("draft"))
            folder.with_name("draft").rename(folder)
    return folder / part


def _fingerprint(patterns):
    digest = hashlib.sha256()
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()[:16]


def _run(code, data, database=""):
    settings = {
        "DJANGO_SETTINGS_MODULE": "eightoff_site.settings",
        "EIGHTOFF_DATA_DIR": str(data),
        "DATABASE_URL": database,
        "REDIS_URL": "",
    }
    command = [sys.executable, ROOT / "manage.py", "shell", "--command", code]
    subprocess.run(command, env=os.environ | settings, stdout=subprocess.DEVNULL, check=True)

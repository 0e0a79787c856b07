"""A real `eightoff serve`, in a subprocess that a test can kill."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from tests.harness import prepared
from tests.harness.prepared import ROOT

_reserved = []
# Making a client costs more than a request. It keeps no connection, which would delay a stop.
_PROBE = httpx.Client(trust_env=False, verify=False, headers={"Connection": "close"})


def free_port():
    """A port for a server. On Linux it stays ours, even while that server is down."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    # Linux hands a bound port to nobody else, but lets a server that names it listen there.
    if sys.platform == "linux":
        _reserved.append(holder)
    else:
        holder.close()
    return port


def eventually(condition, seconds=60):
    """Wait for the condition's first true value. The limit is only there to end a failure."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never became true."
        time.sleep(0.05)
    return value


class Site:
    """Has its own data. Uses PostgreSQL and Redis when TEST_DATABASE_URL and TEST_REDIS_URL say.

    Keyword arguments are environment variables. Use it in a `with`, which also starts it.
    Its data folder starts migrated and with its static files, unless EIGHTOFF_DATA_DIR names one.
    """

    def __init__(self, *arguments, program=(sys.executable, ROOT / "manage.py"), **environment):
        self.folder = Path(tempfile.mkdtemp(prefix="eightoff-site-"))
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.program, self.arguments = program, arguments
        self.process = self._database = None
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "eightoff_site.settings",
            "EIGHTOFF_DATA_DIR": str(self.folder / "data"),
            "EIGHTOFF_RATE_LIMITS": "off",
            "EIGHTOFF_URL": "",
            "EMAIL_URL": "",
            "REDIS_URL": os.environ.get("TEST_REDIS_URL", ""),
            **environment,
        }
        if "DATABASE_URL" not in environment:
            self.env["DATABASE_URL"] = self._new_database()
        self.data = Path(self.env["EIGHTOFF_DATA_DIR"])
        if "EIGHTOFF_DATA_DIR" not in environment:
            prepared.copy_files(self.data)
            if not self.env["DATABASE_URL"]:
                prepared.copy_database(self.data)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def start(self):
        command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command,
                env=self.env,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._is_up, 180)
        return self

    def kill(self):
        """kill -9, with any workers."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)
        if self._database:
            self._sql(f"DROP DATABASE {self._database} WITH (FORCE)")

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def run(self, *arguments, check=True, **options):
        """Run another `eightoff` command on this site's data."""
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, **options)
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def shell(self, code):
        """Run Python with this site's models imported, and return what it prints."""
        return self.run("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def wait_for_solver(self):
        eventually(lambda: "The solver is ready" in self.log, 600)

    def _is_up(self):
        assert self.process.poll() is None, self.log
        try:
            return _PROBE.get(f"{self.url}/healthz").is_success
        except httpx.TransportError:
            return False

    def _new_database(self):
        if not os.environ.get("TEST_DATABASE_URL"):
            return ""
        self._database = f"site_{secrets.token_hex(6)}"
        template = prepared.postgresql_template(os.environ["TEST_DATABASE_URL"])
        self._sql(f"CREATE DATABASE {self._database} TEMPLATE {template}")
        return urlsplit(os.environ["TEST_DATABASE_URL"])._replace(path=self._database).geturl()

    def _sql(self, statement):
        import psycopg

        with psycopg.connect(os.environ["TEST_DATABASE_URL"], autocommit=True) as connection:
            connection.execute(statement)

"""PostgreSQL and Redis of our own, on free loopback ports, which a test may stop and start.

`python -m tests.harness.services COMMAND…` runs a command with both named in its environment.
`--no-fsync`, before the command, speeds tests up. It would make a benchmark's figures false.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.harness.site import Site, eventually, free_port


def find_program(name):
    """On PATH, or where Debian keeps servers."""
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))


def require(*programs):
    """Skip a test that needs a missing program. Under CI a skip is a failure."""
    for name in programs:
        if find_program(name) is None:
            pytest.skip(f"NOT RUN: {name} is missing.")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="eightoff-service-"))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    def __init__(self, *, fsync=True):
        super().__init__()
        self._fsync = fsync
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-sync", "-D", "db")

    def start(self):
        options = f"-p {self.port} -k {self.folder} -h 127.0.0.1 -c max_connections=300"
        options += f" -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-D", "db", "-l", "log", "-o", options)

    def stop(self):
        """As abruptly as a crash."""
        if (self.folder / "db/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-w", "-D", "db", "-m", "immediate")

    def _run(self, program, *arguments):
        subprocess.run(
            [find_program(program), *arguments],
            cwd=self.folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self.process = subprocess.Popen(
            [find_program("redis-server"), *options], cwd=self.folder, stdout=subprocess.DEVNULL
        )
        eventually(lambda: is_listening(self.port))

    def stop(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def two_processes():
    """Two servers of one site, which share PostgreSQL and Redis. Neither may log a traceback."""
    require("pg_ctl", "redis-server")
    with Postgres(fsync=False) as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Site(**shared) as one, Site(**shared) as other:
            yield one, other
            assert "Traceback" not in one.log + other.log


if __name__ == "__main__":
    is_quick = sys.argv[1] == "--no-fsync"
    with Postgres(fsync=not is_quick) as postgres, Redis() as redis:
        named = {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1 + is_quick :], env=os.environ | named))

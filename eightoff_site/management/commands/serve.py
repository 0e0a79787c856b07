import errno
import ipaddress
import shlex
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError
from django.db import connection

from eightoff_site import environment
from eightoff_site.http import static_storage
from eightoff_site.languages import catalogs
from eightoff_site.ops import ownership, reloading, server
from eightoff_site.ops.preparation import prepare_database
from games.solver.cache import cache_folder


class Command(BaseCommand):
    help = "Prepare the database and static files, and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your network")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument(
            "--workers", type=int, default=1, help="more than 1 needs DATABASE_URL and REDIS_URL"
        )
        parser.add_argument(
            "--dev",
            action="store_true",
            help="serve the sources, reload on a change and show tracebacks, to this machine only",
        )

    def handle(
        self, *args: Any, host: str, port: int, workers: int, dev: bool, **options: Any
    ) -> None:
        if dev:
            _check_dev(host, workers)
        _check_workers(workers)
        cache_folder()  # so that one which cannot be written stops the start, and not each hint
        listener = _listen(host, port)
        if dev:
            reloading.run(host, listener)
        else:
            self.prepare_and_serve(host, listener, workers)

    def prepare_and_serve(self, host: str, listener: socket.socket, workers: int = 1) -> None:
        prepare_database()
        if not settings.DEBUG:
            static_storage.collect()
        catalogs.compile_into(Path(settings.LOCALE_PATHS[0]))
        ownership.hand_over_new_files()
        self._announce(host, listener.getsockname()[1])
        # On SQLite this connection stays open, or each quiet moment would close the log.
        if connection.vendor != "sqlite":
            connection.close()
        server.serve(listener, workers)

    def _announce(self, host: str, port: int) -> None:
        everywhere = host in ("0.0.0.0", "::")
        name = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
        self.stdout.write(f"Eight Off is at http://{name}:{port}/")
        if settings.PUBLIC_ORIGIN:
            self.stdout.write(f"Its public address is {settings.PUBLIC_ORIGIN}/")
        elif everywhere:
            self.stdout.write(
                f"On your network, use http://{socket.gethostname()}:{port}/ "
                "or this machine’s IP address."
            )
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        if not get_user_model().objects.filter(is_superuser=True, is_active=True).exists():
            how = ", with the same DATABASE_URL" if environment.text("DATABASE_URL") else ""
            command = f"{_program()} createsuperuser"
            self.stdout.write(f"There is no admin yet. To create one{how}: {command}")
        self.stdout.flush()


def _program() -> str:
    """This program on this data folder, in a form that works from any folder of a new shell."""
    program = Path(sys.argv[0]).resolve()
    words = [sys.executable, str(program)] if program.suffix == ".py" else [str(program)]
    if environment.text("EIGHTOFF_DATA_DIR"):
        return f"EIGHTOFF_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {shlex.join(words)}"
    return shlex.join(words)


def _check_dev(host: str, workers: int) -> None:
    """A traceback shows the site's settings, so nobody else may be able to ask for one."""
    try:
        is_loopback = host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        is_loopback = False
    if not is_loopback:
        raise CommandError("--dev shows tracebacks, so it is for loopback only. Leave out --host.")
    if settings.PUBLIC_ORIGIN:
        raise CommandError("--dev shows tracebacks, so it is not for a site with EIGHTOFF_URL.")
    if workers != 1:
        raise CommandError("--dev runs one process. Leave out --workers.")


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise CommandError("--workers must be at least 1.")
    if workers > 1 and not (connection.vendor == "postgresql" and settings.REDIS_URL):
        raise CommandError(
            "Several workers need PostgreSQL and Redis. Set DATABASE_URL and REDIS_URL, "
            "or leave out --workers: one process serves thousands of players."
        )


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be from 0 to 65535.")
    try:
        return server.listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what is using it, or choose another "
                f"with --port {port + 1}."
            ) from None
        raise CommandError(f"Cannot listen on {host} port {port}: {error.strerror}") from None

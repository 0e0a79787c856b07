"""`serve --dev`: a server that is started afresh whenever its code or its templates change.

A new process has no cached template, part of a page or translation. Static files need no restart,
as they are read for each request. This process keeps the port, so a request made meanwhile waits.
"""

import os
import socket
from pathlib import Path
from typing import Any

import django
import watchfiles
from django.conf import settings
from django.core.management import load_command_class

import eightoff_site
import games


def run(host: str, listener: socket.socket) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "eightoff_site.dev_settings"
    packages = [Path(package.__file__ or "").parent for package in (eightoff_site, games)]
    watchfiles.run_process(
        *packages,
        settings.STATIC_SOURCES.with_name("templates"),
        target=_serve,
        args=(host, listener),
        watch_filter=_needs_restart,
    )


def _needs_restart(_change: watchfiles.Change, path: str) -> bool:
    return path.endswith((".py", ".html", ".txt", ".po"))


def _serve(host: str, listener: socket.socket) -> None:
    django.setup()
    command: Any = load_command_class("eightoff_site", "serve")
    command.prepare_and_serve(host, listener)

"""The manual's recipe for a new machine, run as it is written."""

import os
import re
import subprocess
import sys

import pytest

from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor

pytestmark = [pytest.mark.slow, pytest.mark.database]


def recipe():
    manual = (ROOT / "docs/host/backups.md").read_text()
    section = manual.split("## Move to a new machine\n")[1].split("\n## ")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def test_a_site_moves_by_the_manuals_commands_and_a_guest_plays_on(own_site, tmp_path):
    on_the_old, on_the_new = recipe()
    eightoff = tmp_path / "eightoff"
    eightoff.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{ROOT}/manage.py" "$@"\n')
    eightoff.chmod(0o700)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"

    guest = RemoteVisitor(own_site)
    guest.deal(deal=1)
    before = guest.play("1e")
    own_site.stop()
    subprocess.run(
        ["sh", "-ec", on_the_old], env=own_site.env | {"PATH": path}, cwd=tmp_path, check=True
    )

    # The last command starts the server, and is given the arguments that choose its port.
    script = f'cd "{tmp_path}"\n{on_the_new.rstrip()} "$@"'
    program = ("sh", "-ec", script)  # the harness's "serve" becomes $0
    with Site(program=program, PATH=path, EIGHTOFF_DATA_DIR=str(tmp_path / "new")) as new:
        assert "All agree" in new.log
        moved = RemoteVisitor(new)
        moved.client.cookies.update(guest.client.cookies)
        moved.game = guest.game
        assert moved.state()["columns"] == before["columns"]
        assert moved.play("2f")["moves"] == 2

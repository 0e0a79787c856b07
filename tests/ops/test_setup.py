"""scripts/setup on machines that lack a wheel, with a stand-in for pip."""

import shutil
import subprocess

import pytest

from tests.harness.site import ROOT

# Notes its arguments, and fails if they match $REFUSED.
PYTHON = """#!/bin/sh
[ "$1" = -m ] || exit 0
echo "$*" >> asked
case "$*" in $REFUSED) exit 1 ;; esac
"""


@pytest.fixture
def setup(tmp_path):
    for name in "scripts/setup", "pyproject.toml", "constraints.txt":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in "python", "pip":
        (tmp_path / ".venv/bin" / name).write_text(PYTHON)
        (tmp_path / ".venv/bin" / name).chmod(0o700)

    def run(refused):
        command = ["env", f"REFUSED={refused}", tmp_path / "scripts/setup"]
        return subprocess.run(command, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(
    ("refused", "is_pinned"), [("nothing", True), ("* constraints.txt *", False)]
)
def test_numba_is_unpinned_only_where_its_pin_has_no_wheel(setup, tmp_path, refused, is_pinned):
    assert setup(refused).returncode == 0
    words = (tmp_path / "asked").read_text().splitlines()[-1].split()
    pins = (tmp_path / words[words.index("--constraint") + 1]).read_text()
    assert ("\nnumba==" in pins, "\nDjango==" in pins) == (is_pinned, True)


def test_a_machine_with_no_numba_is_told_so(setup, tmp_path):
    done = setup("*")
    assert (done.returncode, "needs Numba" in done.stderr) == (1, True)
    assert not list(tmp_path.glob(".venv/installed-*"))

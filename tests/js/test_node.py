"""Checks made with Node, among them each *.test.js beside this file."""

import subprocess
from pathlib import Path

import pytest

from tests.harness.services import require
from tests.harness.site import ROOT

FILES = sorted(Path(__file__).parent.glob("**/*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_javascript(file):
    require("node")
    if "createRequire" in file.read_text():  # it loads a package, which scripts/test installs
        require("npm")
    assert subprocess.call(["node", "--test", file], cwd=ROOT, timeout=300) == 0

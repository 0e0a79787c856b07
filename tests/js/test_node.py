"""Checks made with Node, among them each *.test.js beside this file."""

import subprocess
from pathlib import Path

import pytest

from tests.harness import prepared
from tests.harness.services import require
from tests.harness.site import ROOT

FILES = sorted(Path(__file__).parent.glob("**/*.test.js"))
PARSE = """
for (const file of process.argv.slice(1)) {
  try {
    new vm.SourceTextModule(fs.readFileSync(file, "utf8"));
  } catch (error) {
    console.log(file, error.message);
  }
}"""


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_javascript(file):
    require("node")
    if "createRequire" in file.read_text():  # it loads a package, which scripts/test installs
        require("npm")
    assert subprocess.call(["node", "--test", file], cwd=ROOT, timeout=300) == 0


def test_every_script_still_parses_once_it_is_joined_with_its_imports(tmp_path):
    require("node")
    prepared.copy_static_files(tmp_path)
    scripts = sorted(tmp_path.glob("static/js/**/*.js"))
    assert scripts
    command = ["node", "--experimental-vm-modules", "--eval", PARSE, *scripts]
    assert subprocess.check_output(command, text=True) == ""

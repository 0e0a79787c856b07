"""The scripts and stylesheets that are served are those that the sources build."""

import json
import re
import shutil
import subprocess

import pytest
from django.contrib.staticfiles import finders

from tests.harness import prepared
from tests.harness.services import require
from tests.harness.site import ROOT


def test_the_build_is_current():
    require("npm")
    prepared.check_build()


def test_every_file_that_a_template_names_is_served():
    """A script that another imports is joined into it, so no page can name it."""
    templates = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    named = set(re.findall(r"""\{% static ["']([^"']+)["']""", templates))
    assert "js/site.js" in named
    assert [name for name in named if not finders.find(name)] == []


@pytest.mark.slow
def test_a_new_features_files_fail_the_check_until_they_are_built(tmp_path):
    require("npm")
    for folder in ("static", "scripts", "eightoff_site/built"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    feature, built = tmp_path / "static/js/novelty", tmp_path / "eightoff_site/built"
    feature.mkdir()
    (feature / "main.js").write_text('document.title = "Its own page";')
    (feature / "table.js").write_text('export const start = () => import("./later.js");')
    (feature / "later.js").write_text("export const answer = 42;")
    (built / "js/left_over.js").write_text("")

    def build(*arguments):
        command = ["node", tmp_path / "scripts/build.js", *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    check = build("--check")
    assert check.returncode == 1
    assert all(text in check.stderr for text in ("npm run build", "novelty/main", "left_over"))
    assert build().returncode == 0
    assert "Its own page" in (built / "js/novelty/main.js").read_text()
    assert not (built / "js/left_over.js").exists()
    offline = json.loads((built / "js/offline/files.json").read_text())
    assert [name for name in offline if "novelty" in name] == [
        "js/novelty/later.js",
        "js/novelty/table.js",
    ]

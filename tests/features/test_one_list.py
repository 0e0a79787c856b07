"""Outside its own folders, the models and the list, no code reaches for a feature."""

import re

import pytest

from games.feature_list import FEATURES
from tests.features.test_switching_off import PAGES
from tests.harness.site import ROOT

FOLDERS = ("games", "eightoff_site", "templates", "static/js", "static/css", "scripts")
# The admin's search reads a pasted address as a value for the `daily` column of games.
EXEMPT = {*FEATURES, "models", "migrations", "built", "feature_list.py", "search_text.py"}


def shared_files():
    for folder in FOLDERS:
        for path in (ROOT / folder).rglob("*.*"):
            is_source = path.suffix in (".py", ".html", ".js", ".css")
            if is_source and not EXEMPT & set(path.relative_to(ROOT).parts):
                yield path


@pytest.mark.parametrize("name", FEATURES)
def test_no_shared_file_names_a_features_module_template_script_or_page(name):
    page = PAGES[name].split("/")[1]
    mention = re.compile(rf"""games\.{name}\b|["'/]{name}/|["'`]/{page}\b""")
    assert [str(path) for path in shared_files() if mention.search(path.read_text())] == []

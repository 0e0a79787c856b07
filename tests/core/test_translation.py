import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.harness.site import ROOT

needs_gettext = pytest.mark.skipif(not shutil.which("xgettext"), reason="gettext is not installed")

FRENCH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "spades"
msgstr "pique"
"""


def extracted(tmp_path, domain, *folders):
    """Runs makemessages on a copy, so that the checkout gains no catalog."""
    for folder in folders:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pyc*"))
    (tmp_path / "locale").mkdir()
    command = [
        sys.executable,
        "-m",
        "django",
        "makemessages",
        "-l",
        "fr",
        "--no-wrap",
        "-d",
        domain,
    ]
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)
    return (tmp_path / f"locale/fr/LC_MESSAGES/{domain}.po").read_text()


@needs_gettext
def test_text_is_extracted_from_templates_and_python(tmp_path):
    catalog = extracted(tmp_path, "django", "templates", "games", "eightoff_site")
    assert 'msgid "How to play Eight Off"' in catalog
    assert 'msgid "Daily deal"' in catalog


@needs_gettext
def test_all_marked_text_is_extracted_from_scripts(tmp_path):
    catalog = extracted(tmp_path, "djangojs", "static/js")
    scripts = "".join(script.read_text() for script in (ROOT / "static/js").rglob("*.js"))
    marked = set(re.findall(r'\bn?gettext\(\s*("[^"\\]+")', scripts))
    assert '"spades"' in marked
    assert {text for text in marked if f"msgid {text}" not in catalog} == set()


@needs_gettext
def test_a_page_in_another_language_loads_its_catalog(guest, settings, tmp_path):
    compiled = tmp_path / "fr/LC_MESSAGES/djangojs.mo"
    compiled.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "-o", compiled, "-"], input=FRENCH, text=True, check=True)
    settings.LANGUAGES = [("en", "English"), ("fr", "Français")]
    settings.LOCALE_PATHS = [tmp_path]
    assert 'src="/translations/fr.js"' in guest.get("/rules", HTTP_ACCEPT_LANGUAGE="fr").text
    assert '"spades": "pique"' in guest.get("/translations/fr.js").text


def test_an_english_page_loads_no_catalog(guest):
    assert "/translations/" not in guest.get("/rules").text


def test_a_language_that_the_site_lacks_has_no_catalog(guest):
    assert guest.get("/translations/xx.js").status_code == 404

"""scripts/translations.py, and compiling what it writes."""

import gettext
import re
import shutil

import polib
import pytest

from eightoff_site.languages import catalogs
from scripts import translations
from tests.harness.site import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("xgettext"), reason="gettext is not installed")

GERMAN = {"Hello, %(name)s": "Hallo, %(name)s", "%(n)d card": ["%(n)d Karte", "%(n)d Karten"]}


@pytest.fixture
def project(tmp_path):
    """A small project whose German is complete."""
    files = {
        "templates/page.html": "{% blocktranslate %}Hello, {{ name }}{% endblocktranslate %}",
        "games/cards.py": 'ngettext("%(n)d card", "%(n)d cards", n)',
        "games/admin.py": 'gettext("For admins")',
        "static/js/main.js": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    translations.main(["de"], tmp_path)
    for english, german in GERMAN.items():
        translate(tmp_path, english, german)
    return tmp_path


def german_file(project):
    return project / "eightoff_site/locale/de/LC_MESSAGES/django.po"


def translate(project, english, german, flags=()):
    catalog = polib.pofile(german_file(project))
    entry = catalog.find(english)
    entry.flags = list(flags)
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(german))
    else:
        entry.msgstr = german
    catalog.save()


def test_a_complete_catalog_passes_and_moving_a_line_leaves_it_alone(project):
    before = german_file(project).read_text().replace("#\n", "# A glossary\n", 1)
    german_file(project).write_text(before)
    (project / "games/cards.py").write_text('\n\nngettext("%(n)d card", "%(n)d cards", n)')
    translations.main([], project)
    assert german_file(project).read_text() == before
    assert translations.main(["--check"], project) == 0


@pytest.mark.parametrize(
    ("english", "german", "flags", "fault"),
    [
        ("Hello, %(name)s", "", [], "missing"),
        ("Hello, %(name)s", "Hallo, %(name)s", ["fuzzy"], "fuzzy"),
        ("Hello, %(name)s", "Hallo", [], "blanks differ"),
        ("Hello, %(name)s", "Hallo, %(Name)s", [], "blanks differ"),
        ("Hello, %(name)s", "100 % Hallo, %(name)s", [], "a % that is not doubled"),
        ("Hello, %(name)s", 'Hallo, "%(name)s"', [], "markup or straight quotes differ"),
        ("%(n)d card", ["%(n)d Karte", ""], [], "missing"),
        ("%(n)d card", ["%(n)d Karte", "Karten"], [], "blanks differ"),
    ],
)
def test_the_check_fails_on_a_faulty_translation(project, capsys, english, german, flags, fault):
    translate(project, english, german, flags)
    assert translations.main(["--check"], project) == 1
    assert capsys.readouterr().out == f"de/django.po: {fault}: {english!r}\n"


def test_the_check_fails_when_the_source_has_moved_on(project, capsys):
    (project / "games/cards.py").write_text("")
    (project / "static/js/main.js").write_text('gettext("New")')
    assert translations.main(["--check"], project) == 1
    assert capsys.readouterr().out.splitlines() == [
        "de/django.po: stale: '%(n)d card'",
        "de/djangojs.po: missing: 'New'",
    ]


def test_a_catalog_is_compiled_again_when_it_changes(project):
    def compiled():
        catalogs.compile_into(project / "compiled", project / "eightoff_site/locale")
        with (project / "compiled/de/LC_MESSAGES/django.mo").open("rb") as file:
            return gettext.GNUTranslations(file)

    assert compiled().ngettext("%(n)d card", "%(n)d cards", 2) == "%(n)d Karten"
    translate(project, "Hello, %(name)s", "Grüß dich, %(name)s")
    assert compiled().gettext("Hello, %(name)s") == "Grüß dich, %(name)s"


def test_every_language_on_offer_has_catalogs(settings):
    with_catalogs = {path.name for path in catalogs.SOURCES.iterdir()}
    assert with_catalogs == dict(settings.LANGUAGES).keys() - {"en"}


def test_all_marked_text_is_extracted_from_scripts():
    """xgettext can lose its place in a script, and then skips strings in silence."""
    scripts = [
        path for path in (ROOT / "static/js").rglob("*.js") if "moderation" not in path.parts
    ]
    code = "".join(path.read_text() for path in scripts)
    marked = set(re.findall(r'\bn?gettext\(\s*"([^"\\]+)"', code))
    assert "spades" in marked
    assert marked - {entry.msgid for entry in translations.extract("djangojs")} == set()

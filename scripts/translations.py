"""Brings the catalogs in eightoff_site/locale into line with the source. Needs xgettext.

python scripts/translations.py            adds new strings, and drops those no longer used
python scripts/translations.py --check    changes nothing, and fails on any fault
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from copy import copy
from fnmatch import fnmatch
from pathlib import Path

import polib
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
SOURCES = {
    "django": ["eightoff_site/**/*.py", "games/**/*.py", "templates/**/*.*"],
    "djangojs": ["static/js/**/*.js"],
}
# The admin and the command line stay in English.
LEFT_OUT = ["*/admin.*", "*/admin/*", "*/moderation[/.]*", "*/management/*", "*/curating.py"]
KEYWORDS = ["gettext_noop", "gettext_lazy", "ngettext_lazy:1,2", "pgettext:1c,2"]
KEYWORDS += ["pgettext_lazy:1c,2", "npgettext:1c,2,3", "npgettext_lazy:1c,2,3"]
HEADER = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}

_BLANK = re.compile(r"%\(\w+\)[a-z]|%[sd]|\{\w+\}")
# Templates trust a translation, so it may bring no markup of its own, nor end an attribute.
_MARKUP = re.compile(r'<[^<>]*>|[<>"]')


def extract(domain: str, root: Path = ROOT) -> polib.POFile:
    """Every marked string, in the order of the source, with its files but no line numbers."""
    found = {path.relative_to(root) for glob in SOURCES[domain] for path in root.glob(glob)}
    names = sorted(str(name) for name in found if not any(fnmatch(str(name), p) for p in LEFT_OUT))
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            text, readable = (root / name).read_text("utf-8"), Path(folder, name)
            readable.parent.mkdir(parents=True, exist_ok=True)
            readable.write_text(templatize(text) if name.startswith("templates") else text, "utf-8")
        command = ["xgettext", "--from-code=UTF-8", "--output=-", "--force-po"]
        command += ["--add-comments=Translators", "--add-location=file"]
        command += [f"--language={'Python' if domain == 'django' else 'JavaScript'}"]
        command += [f"--keyword={keyword}" for keyword in KEYWORDS]
        written = subprocess.check_output([*command, *names], cwd=folder, encoding="utf-8")
    return polib.pofile(written, encoding="utf-8")


def read(file: Path) -> polib.POFile:
    if file.exists():
        return polib.pofile(file)
    catalog = polib.POFile()
    catalog.metadata = {"Language": file.parent.parent.name, **HEADER}
    return catalog


def updated(catalog: polib.POFile, source: polib.POFile) -> polib.POFile:
    """The source's strings, with the translations that the catalog has for them."""
    known = {_key(entry): entry for entry in catalog}
    merged = polib.POFile(wrapwidth=0)
    merged.header, merged.metadata = catalog.header, catalog.metadata
    for entry in map(copy, source):
        old = known.get(_key(entry), polib.POEntry())
        entry.msgstr, entry.tcomment = old.msgstr, old.tcomment
        entry.flags = ["fuzzy"] * old.fuzzy
        if entry.msgid_plural:
            entry.msgstr_plural = {n: old.msgstr_plural.get(n, "") for n in _forms(catalog)}
        merged.append(entry)
    return merged


def faults(catalog: polib.POFile, source: polib.POFile) -> Iterator[str]:
    used = {_key(entry) for entry in source}
    for entry in catalog:
        if entry.obsolete or _key(entry) not in used:
            yield f"stale: {entry.msgid!r}"
    for entry in updated(catalog, source):
        if fault := _fault_in(entry):
            yield f"{fault}: {entry.msgid!r}"


def _key(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _forms(catalog: polib.POFile) -> range:
    return range(int(re.findall(r"nplurals=(\d+)", catalog.metadata["Plural-Forms"])[0]))


def _fault_in(entry: polib.POEntry) -> str | None:
    if entry.fuzzy:
        return "fuzzy"
    for form, text in (entry.msgstr_plural or {0: entry.msgstr}).items():
        english = entry.msgid_plural if form else entry.msgid
        if not text.strip():
            return "missing"
        # A singular may show the count where English says "one".
        allowed = _blanks(entry.msgid) | _blanks(entry.msgid_plural)
        if not _blanks(english) <= _blanks(text) <= allowed:
            return "blanks differ"
        if _has_lone_percent(text) and not _has_lone_percent(english):
            return "a % that is not doubled"
        if not _markup_fits(text, english):
            return "markup or straight quotes differ"
    return None


def _blanks(text: str) -> set[str]:
    return set(_BLANK.findall(text.replace("%%", "")))


def _has_lone_percent(text: str) -> bool:
    return "%" in _BLANK.sub("", text.replace("%%", ""))


def _markup_fits(text: str, english: str) -> bool:
    return Counter(_MARKUP.findall(text)) == Counter(_MARKUP.findall(english))


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("languages", nargs="*", help="such as de; default: all that have catalogs")
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args(arguments)
    locale = root / "eightoff_site/locale"
    found = []
    for domain in SOURCES:
        source = extract(domain, root)
        for language in options.languages or sorted(path.name for path in locale.glob("[a-z]*")):
            file = locale / language / f"LC_MESSAGES/{domain}.po"
            if options.check:
                found += [f"{language}/{domain}.po: {each}" for each in faults(read(file), source)]
            else:
                file.parent.mkdir(parents=True, exist_ok=True)
                updated(read(file), source).save(str(file))
    sys.stdout.writelines(f"{fault}\n" for fault in found)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

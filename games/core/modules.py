"""Which scripts a script needs, read from its source."""

import posixpath
import re
from pathlib import Path

from django.contrib.staticfiles import finders

IMPORT = re.compile(r'^import (?:([^";]*) from )?"(\.[^"]+)";', re.MULTILINE)
LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')

# A template literal is matched only to be kept.
_COMMENT = re.compile(r"(`[^`]*`)|^ *//.*\n|^ */\*(?:(?!\*/)[\s\S])*\*/\n?", re.MULTILINE)


def source_of(name: str) -> str:
    found = finders.find(name)
    if found is None:
        raise FileNotFoundError(f"There is no static file called {name}.")
    return Path(found).read_text(encoding="utf-8")


def code_of(name: str) -> str:
    """The source, less the comments that begin a line."""
    return _COMMENT.sub(lambda found: found[1] or "", source_of(name))


def resolve(path: str, importer: str) -> str:
    return posixpath.normpath(f"{importer}/../{path}")


def loaded_later(*scripts: str) -> set[str]:
    """Every script that these may load with import(), however indirectly."""
    reached, later = list(scripts), set()
    for name in reached:
        code = code_of(name)
        lazy = {resolve(path, name) for path in LATER_IMPORT.findall(code)}
        at_once = {resolve(path, name) for _names, path in IMPORT.findall(code)}
        reached += (lazy | at_once).difference(reached)
        later |= lazy
    return later

"""Which scripts a script needs, read from its source."""

import posixpath
import re
from pathlib import Path

from django.contrib.staticfiles import finders

_AT_ONCE = r'^(?:import|export) (?:[^";]* from )?'
_LATER = r"\bimport\("


def source_of(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


def imports_of(name: str, *, later: bool = False) -> list[str]:
    """Every static file that it imports, however indirectly. `later` follows import() too."""
    lead = f"{_AT_ONCE}|{_LATER}" if later else _AT_ONCE
    found = [name]
    for each in found:
        for path in re.findall(rf'(?:{lead})"(\.[^"]+)"', source_of(each), re.MULTILINE):
            if (other := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(other)
    return sorted(found[1:])

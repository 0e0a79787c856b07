"""Loading a page's script with all that it imports, in one round trip."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

# An import() is left out on purpose: it is for what the page may never need.
_IMPORT = re.compile(r'^(?:import|export) (?:[^";]* from )?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
@cache
def module(name: str) -> SafeString:
    imported = ((static(each),) for each in imports_of(name))
    preloads = format_html_join("\n", '<link rel="modulepreload" href="{}">', imported)
    return format_html('<script type="module" src="{}"></script>\n{}', static(name), preloads)


def imports_of(name: str) -> list[str]:
    """Every static file that the module imports, however indirectly."""
    found = [name]
    for each in found:
        for path in _IMPORT.findall(Path(str(finders.find(each))).read_text(encoding="utf-8")):
            if (other := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(other)
    return sorted(found[1:])

"""What the table's page carries inside it for a newcomer, whose browser has none of its files.

The cards can then be drawn from the first response alone.
"""

import hashlib
import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe


class Inlined(NamedTuple):
    styles: SafeString
    script: SafeString
    policy: dict[str, list[str]]  # lets these two run, and nothing else that is in the page


@cache
def inlined() -> Inlined:
    styles = built("css/base.css") + built("css/play/all.css")
    styles = re.sub(r"(?:\.\./)+(fonts/[\w.]+)", lambda found: static(found[1]), styles)
    script = built("js/play/first_sight.js")
    policy = {"style-src": _allowing(styles), "script-src": _allowing(script)}
    return Inlined(mark_safe(styles), mark_safe(script), policy)


def built(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


def _allowing(text: str) -> list[str]:
    return ["'self'", f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"]

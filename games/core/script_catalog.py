"""The translations that scripts use. English has none, so an English page loads nothing."""

import hashlib
from functools import cache

from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog


@cache
def script(language: str) -> bytes:
    with translation.override(language):
        # Naming a package leaves out the strings of Django's own admin.
        return JavaScriptCatalog(packages=["games"]).get(HttpRequest()).content


@cache
def address(language: str) -> str:
    """It changes with the text, so no cache pairs a release's scripts with older words."""
    return f"/translations/{language}.js?{hashlib.sha256(script(language)).hexdigest()[:12]}"

"""Parts of a page that many requests share, and so are rendered once for each language."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def include_fixed(name: str, **variables: Hashable) -> SafeString:
    """The template gets only these variables, and is rendered again for each new set of values."""
    return _rendered(name, get_language(), **variables)


@lru_cache(512)
def _rendered(name: str, language: str, **variables: Hashable) -> SafeString:
    return render_to_string(name, variables)

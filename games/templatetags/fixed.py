"""Parts of a page that are the same for everyone, and so are rendered once for each language."""

from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def include_fixed(name: str) -> SafeString:
    """The template gets no variables. One that needs any must use `include`."""
    return _rendered(name, get_language())


@cache
def _rendered(name: str, language: str) -> SafeString:
    return render_to_string(name)

"""Telling scripts what this site calls its cookies. A tag, since some pages have no request."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def cookie_name(usual: str) -> str:
    name: str = settings.COOKIE_NAMES[usual]
    return name

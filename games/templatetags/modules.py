"""Loading a page's script with all that it imports, in one round trip."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.core.modules import imports_of

register = template.Library()


@register.simple_tag
@cache
def module(name: str) -> SafeString:
    imported = ((static(each),) for each in imports_of(name))
    preloads = format_html_join("\n", '<link rel="modulepreload" href="{}">', imported)
    return format_html('<script type="module" src="{}"></script>\n{}', static(name), preloads)

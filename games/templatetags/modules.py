"""Loading a page's script. It is served joined with its imports, so one request brings them all."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def module(name: str) -> SafeString:
    return format_html('<script type="module" src="{}"></script>', static(name))

"""What the frame of every page needs. These are tags, since some pages have no request."""

from django import template
from django.utils.safestring import mark_safe

from games.core import script_catalog

register = template.Library()
register.simple_tag(script_catalog.address, name="script_catalog")


@register.simple_tag
def aria_current(path: str, href: str, also: str) -> str:
    """Marks a link to this page or to its section. `also` lists more of the section's paths."""
    if path == href:
        return mark_safe(' aria-current="page"')
    is_within = href != "/" and path.startswith((href, *also.split()))
    return mark_safe(' aria-current="true"') if is_within else ""

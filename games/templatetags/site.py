"""What the frame of every page needs. These are tags, since some pages have no request."""

from django import template

from games.core import script_catalog

register = template.Library()
register.simple_tag(script_catalog.address, name="script_catalog")

"""What features add to the pages of others: their parts, and their links in the header."""

from operator import attrgetter
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from games.core import features
from games.core.features import Link
from games.templatetags.fixed import include_fixed

register = template.Library()


@register.simple_tag(takes_context=True)
def parts(context: template.Context, place: str, **arguments: Any) -> SafeString:
    found = [part for each in features.switched_on for part in each.parts if part.place == place]
    drawn: list[str] = []
    for part in sorted(found, key=attrgetter("order")):
        if isinstance(part.drawn_by, str):
            assert context.template
            drawn.append(context.template.engine.get_template(part.drawn_by).render(context))
        else:
            drawn.append(part.drawn_by(context["request"], **arguments))
    return mark_safe("".join(drawn).strip())


@register.simple_tag(takes_context=True)
def main_links(context: template.Context) -> SafeString:
    request: HttpRequest | None = context.get("request")
    knows_player = hasattr(request, "user")  # an offline page or an error page may not
    links: dict[str, tuple[Link, str]] = {}
    sections: dict[str, str] = {}
    for link in (link for feature in features.switched_on for link in feature.links):
        mark = link.mark(request) if link.mark and request and knows_player else ""
        section = sections[link.address] = f"{sections.get(link.address, '')} {link.section}"
        links[link.address] = link._replace(section=section), mark
    path = request.path if request else ""
    return include_fixed("partials/main_links.html", path=path, links=tuple(links.values()))

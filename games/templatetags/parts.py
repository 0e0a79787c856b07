"""What features add to the pages of others: their parts, and their links in the header.

A page makes room with {% parts "place" %}, and a feature's Part names one of these places. A part
that is a function also gets the arguments in brackets.

- The table: "table", "new game", "ending", and "for a newcomer", which the rules show too. These
  are the same for everyone, so they must be templates.
- Learning: "learn" under the lessons, "coach" (player), and "a lesson" (topic, player) where a page
  recommends the one whose slug is the topic.
- A review: "review buttons" (game), "review facts" (game) and "withheld review".
- History: "history tabs", each a history/tab.html, "statistics" (player) and "statistics tiles".
- The Friends page: "friends" for its list, "friends lead" for its first column, "friends top", and
  "friends head" in its <head>.
- A group of players: "club" (club) at the top of a club's page, and "members" (members, as ids).
- A player's public page: "player" (player, shows_history) and "player buttons".
- An account's own pages: "account buttons" and "deleting an account" (player).
- The admin: "admin deal".
"""

from operator import attrgetter
from typing import Any

from django import template
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from games.core import features, navigation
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
def site_links(context: template.Context) -> dict[str, Any]:
    """The links of the header and of the menu, drawn, and which of them have a dot."""
    request: HttpRequest | None = context.get("request")
    path = request.path if request else ""
    if not hasattr(request, "user"):  # an offline page or an error page knows of no player
        request = None
    waiting = navigation.waiting(request) if request else []

    def drawn(links: list[Link]) -> dict[str, Any]:
        marks = [link.mark(request) if link.mark and request else "" for link in links]
        dots = [link.address in waiting for link in links]
        rows = tuple(zip(links, marks, dots, strict=True))
        return {
            "links": include_fixed("partials/main_links.html", path=path, rows=rows),
            "addresses": " ".join(link.address for link in links),
            "waits": any(dots),
        }

    header, menu = navigation.header_and_menu()
    return {"header": drawn(header), "menu": drawn(menu), "knows_player": request is not None}

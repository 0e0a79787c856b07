"""The links of the header and the menu, and the dot that says something waits behind one."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core import features, schema
from games.core.features import Link
from games.core.players import current_player
from games.core.responses import api, json_response

# With the site's name, which leads to the table, and History, that makes five.
_ROOM_IN_HEADER = 3
_HISTORY = Link(pgettext_lazy("navigation", "History"), "/history", "history", section="/stats")
_IN_MENU = (
    Link(pgettext_lazy("navigation", "Analysis"), "/analysis", "search", section="/solve"),
    Link(gettext_lazy("Rules"), "/rules", "book"),
    Link(gettext_lazy("About this site"), "/about", "info"),
)


def history_link(section: str) -> Link:
    """For a feature that has a tab beside History, and its own pages under `section`."""
    return _HISTORY._replace(section=section)


def header_and_menu() -> tuple[list[Link], list[Link]]:
    merged: dict[str, Link] = {}
    for link in _declared():
        earlier = merged.get(link.address)
        merged[link.address] = (
            earlier._replace(section=f"{earlier.section} {link.section}") if earlier else link
        )
    history = merged.pop(_HISTORY.address)
    header = [link for link in merged.values() if link.in_header][:_ROOM_IN_HEADER]
    shown = {link.address for link in header}
    menu = [link for link in merged.values() if link.address not in shown]
    return [*header, history], [*menu, *_IN_MENU]


def waiting(request: HttpRequest) -> list[str]:
    """The addresses of the links behind which something waits for this visitor."""
    player = current_player(request)
    found: list[str] = []
    for link in _declared():
        if player and link.waits and link.address not in found and link.waits(request, player):
            found.append(link.address)
    return found


@api(schema.WAITING)
def waiting_now(request: HttpRequest) -> HttpResponse:
    marks = {link.address: link.mark(request) for link in _declared() if link.mark}
    return json_response({"waiting": waiting(request), "marks": marks})


def _declared() -> list[Link]:
    return [_HISTORY, *(link for feature in features.switched_on for link in feature.links)]

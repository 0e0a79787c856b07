import re

from django.urls import get_resolver

from games.routing import routes
from tests.harness.site import ROOT

SAMPLES = {
    "id": "A" * 16,
    "date": "2027-03-10",
    "language": "en",
    "race": "A" * 12,
    "action": "join",
}
GROUPS = ("admin/", "accounts/password/", "api/")  # each has one line; see also test_openapi.py


def leaves(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).lstrip("^")
        if hasattr(pattern, "url_patterns"):
            yield from leaves(pattern.url_patterns, route)
        elif not route.startswith(GROUPS):
            yield route


def test_the_routes_page_lists_every_route_and_no_other():
    text = (ROOT / "docs/programmer/routes.md").read_text()
    listed = re.findall(r"`(?:POST )?(/[^`…]*)`", text)
    paths = {re.sub(r"<(\w+)>", lambda name: SAMPLES.get(name[1], "1"), each) for each in listed}
    sockets = {path for path in paths if path.startswith("/ws/")}
    pages = paths - sockets - {"/healthz", "/metrics"}  # middleware answers those
    assert {get_resolver().resolve(path).route.lstrip("^") for path in pages} == set(
        leaves(get_resolver().url_patterns)
    )
    assert all(any(route.pattern.match(path[1:]) for path in sockets) for route in routes)

import re

from django.contrib import messages
from django.template.loader import render_to_string
from django.utils import timezone

from games.templatetags import fixed
from tests.harness.site import ROOT


def test_rendering_the_tables_parts_once_changes_nothing(owner):
    owner.post("/api/preferences", {"theme": "dark", "left_handed": True})
    owner.deal(deal=1)
    page = owner.get("/")
    messages.info(page.wsgi_request, "Welcome back.")
    sources = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    names = re.findall(r'include_fixed "([^"]+)" %}', sources)
    assert names
    for name in names:
        as_included = render_to_string(name, {"boot": page.context["boot"]}, page.wsgi_request)
        assert as_included == fixed.include_fixed(name), f"{name} needs `include`."


def test_the_headers_links_follow_the_page_and_the_player(owner, stranger):
    owner.deal(daily=timezone.now().date().isoformat())
    for visitor, status in ((owner, "playing"), (stranger, "new")):
        for path in ("/learn", "/history"):
            page = visitor.get(path).text
            assert set(re.findall(r'href="([^"]+)" aria-current="page"', page)) == {path}
            assert set(re.findall(r'data-daily-status="(\w+)"', page)) == {status}

import re

from django.contrib import messages
from django.template.loader import render_to_string

from games.templatetags import fixed
from tests.harness.site import ROOT


def test_rendering_the_tables_parts_once_changes_nothing(owner):
    owner.post("/api/preferences", {"theme": "dark", "left_handed": True})
    owner.deal(deal=1)
    page = owner.get("/")
    messages.info(page.wsgi_request, "Welcome back.")
    sources = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    names = re.findall(r'include_fixed "(.+?)"', sources)
    assert names
    for name in names:
        as_included = render_to_string(name, {"boot": page.context["boot"]}, page.wsgi_request)
        assert as_included == fixed.include_fixed(name), f"{name} needs `include`."

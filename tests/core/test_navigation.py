import re
from unittest.mock import ANY

from games.core import features
from games.core.features import Feature, Link


def links_in(html, nav):
    """The addresses in one of the header's two navigations."""
    inside = html.partition(f'<nav class="{nav}"')[2].partition("</nav>")[0]
    return re.findall(r'<a [^>]*href="([^"?]+)', inside)


def dots_in(html):
    return re.findall(r'data-waiting="([^"]+)">', html)


def add_link(monkeypatch, link):
    monkeypatch.setattr(features, "switched_on", [*features.switched_on, Feature(links=[link])])


def test_the_header_has_five_links_however_many_ask_and_the_menu_has_the_rest(staff, monkeypatch):
    add_link(monkeypatch, Link("More", "/more", "star", in_header=True))
    page = staff.get("/rules").text
    assert links_in(page, "main-links") == ["/", "/daily", "/puzzles", "/friends", "/history"]
    assert {"/more", "/learn", "/ladder", "/analysis", "/rules", "/accounts/"} < set(
        links_in(page, "site-nav")
    )


def test_statistics_belong_to_the_link_to_history(guest):
    assert '<a href="/history" aria-current="true">' in guest.get("/stats").text


def test_a_dot_in_the_menu_shows_on_its_button_too(owner, monkeypatch):
    add_link(monkeypatch, Link("More", "/more", "star", waits=lambda request, player: True))
    on_button, on_link = dots_in(owner.get("/rules").text)
    assert ("/more" in on_button.split(), on_link) == (True, "/more")
    assert owner.get("/api/waiting").json() == {"waiting": ["/more"], "marks": {"/daily": ANY}}


def test_nothing_waits_for_a_newcomer_or_on_a_page_that_browsers_keep(guest, owner, monkeypatch):
    add_link(monkeypatch, Link("More", "/more", "star", waits=lambda request, player: True))
    assert dots_in(guest.get("/rules").text) == []
    for kept in ("/offline/table", "/offline/notice"):
        page = owner.get(kept).text
        assert (dots_in(page), "data-knows-no-player" in page) == ([], True)

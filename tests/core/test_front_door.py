"""What a stranger, a chat app and a search engine are told."""

import re
import subprocess
import sys
from datetime import timedelta
from html import unescape
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from games.core import features, limits
from games.engine import Rules, deal, parse_line
from games.models import Player, SiteSettings
from games.play.picture import png_of
from tests.harness.reference import WINS
from tests.harness.site import ROOT

ORIGIN = "http://testserver"


def preview(page):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text)
    return {name: unescape(value) for name, value in found}


def canonical(page):
    return list(map(unescape, re.findall(r'<link rel="canonical" href="([^"]*)">', page.text)))


def sitemap(client, **options):
    tree = ElementTree.fromstring(client.get("/sitemap.xml", **options).content)
    return [each.text for each in tree.iter("{http://www.sitemaps.org/schemas/sitemap/0.9}loc")]


@pytest.mark.parametrize(
    ("path", "title", "address", "position"),
    [
        ("/?from=chat", "Eight Off solitaire", "/", deal(1)),
        ("/rules", "How to play Eight Off", "/rules", deal(1)),
        ("/deal/ms007", "Deal 7", "/deal/7", deal(7)),
        (
            "/deal/7?any_card=on&cells=6&x=1",
            "Deal 7 · 6 cells, any card",
            "/deal/7?cells=6&any_card=1",
            deal(7, Rules(6, any_card=True)),
        ),
    ],
)
def test_a_preview_has_a_title_one_address_and_the_cards(guest, path, title, address, position):
    page = guest.get(path)
    shown = preview(page)
    assert (shown["title"], shown["url"]) == (title, ORIGIN + address)
    assert canonical(page) == [ORIGIN + address]
    picture = guest.get(shown["image"])
    assert (picture["Content-Type"], picture.content) == ("image/png", png_of(position))
    size = int(shown["image:width"]), int(shown["image:height"])
    assert Image.open(BytesIO(picture.content)).size == size
    assert not Player.objects.exists()


def test_each_card_is_drawn_in_its_place():
    """8e takes 10♣ from the foot of the last column to the fifth cell."""
    before, after = (
        Image.open(BytesIO(png_of(position))).convert("L")
        for position in (deal(1), deal(1).play_line(parse_line("8e")))
    )

    def differ(one, other):
        return ImageChops.difference(one, other).getextrema()[1] > 64

    in_cell, at_foot = (620, 30, 720, 160), (1046, 465, 1146, 595)
    assert not differ(before.crop(at_foot), after.crop(in_cell))
    assert differ(before.crop(in_cell), after.crop(in_cell))
    assert not differ(before.crop((0, 0, 600, 630)), after.crop((0, 0, 600, 630)))


def test_a_review_has_a_preview_and_a_game_in_play_has_none(owner, guest):
    address = f"/games/{owner.deal(deal=3)['id']}"
    assert preview(owner.get(address)) == {}
    assert owner.get(f"{address}/cards.png").status_code == 404

    won = owner.play_reference(WINS[0])
    shown = preview(guest.get(f"/games/{won['id']}"))
    assert shown["title"] == f"Review · Deal {won['deal']}"
    assert f"in {won['moves']} moves" in shown["description"]
    assert guest.get(shown["image"]).content == png_of(deal(won["deal"]))


@pytest.mark.parametrize("path", ["/deal/0", "/deal/2147483648", "/deal/1?cells=9"])
def test_a_deal_that_does_not_exist_has_no_picture(guest, path):
    assert guest.get(re.sub(r"\d+", r"\g<0>/cards.png", path, count=1)).status_code == 400


def test_pictures_are_limited(guest, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "PICTURES_PER_ADDRESS", limits.Rate("pictures", 1, 10**9))
    assert [guest.get("/deal/1/cards.png").status_code for _twice in range(2)] == [200, 429]


def test_a_server_loads_pillow_only_for_a_picture():
    code = "import sys, django; django.setup(); import games.urls; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"False"


def test_each_page_in_the_sitemap_opens_is_canonical_and_may_be_crawled(guest):
    for_all = guest.get("/robots.txt").text.partition("\n\n")[0]
    disallowed = tuple(ORIGIN + path for path in re.findall("Disallow: (.+)", for_all))
    listed = sitemap(guest)
    assert {ORIGIN + path for path in ("/", "/rules", "/about", "/ladder")} < set(listed)
    for address in listed:
        page = guest.get(f"{address}?from=search")
        assert (page.status_code, canonical(page)) == (200, [address])
        assert "noindex" not in page.text and not address.startswith(disallowed)


def test_a_feature_that_is_off_is_not_in_the_sitemap(guest, monkeypatch):
    monkeypatch.setattr(features, "switched_on", [])
    assert sitemap(guest) == [ORIGIN + path for path in ("/", "/analysis", "/rules", "/about")]


def test_chat_apps_may_fetch_the_deals_that_search_engines_may_not(client):
    for_all, for_chats, last = client.get("/robots.txt").text.split("\n\n")
    assert "User-agent: Twitterbot" in for_chats
    assert ("/deal/" in for_all, "/deal/" in for_chats) == (True, False)
    assert last == f"Sitemap: {ORIGIN}/sitemap.xml\n"


@pytest.mark.parametrize("public", ["", "https://eightoff.example.org"])
@pytest.mark.parametrize("path", ["/", "/deal/1", "/rules", "/sitemap.xml", "/robots.txt"])
def test_no_address_comes_from_the_host_header(client, db, settings, public, path):
    settings.PUBLIC_ORIGIN = public
    text = client.get(path, headers={"Host": "forged.local"}).text
    assert (f"{public or ORIGIN}/" in text, "forged" in text) == (True, False)


def test_the_about_page_gives_the_periods_in_force(guest, settings):
    settings.DAILY_BACKUPS = True
    page = guest.get("/about").text
    for words in ("after 400 days", "last 7 daily backups", "kept for 30 days", "no contact"):
        assert words in page
    settings.DAILY_BACKUPS, settings.GUEST_RETENTION = False, timedelta(days=90)
    page = guest.get("/about").text
    assert ("after 90 days" in page, "daily backups" in page) == (True, False)


def test_the_hosts_words_stay_text_and_their_addresses_become_links(staff, guest):
    words = '<b>Hi</b> javascript:alert(1) https://example.org/a?b=1&c="onclick=x'
    fields = {"announcement": words, "about": f"One\n\n{words}", "contact": "host@example.org"}
    staff.client.post("/admin/games/sitesettings/", {"name": "Eight Off", **fields})
    assert SiteSettings.objects.get().contact == "host@example.org"
    page = guest.get("/about").text
    assert page.count("&lt;b&gt;Hi&lt;/b&gt; javascript:alert(1) <a ") == 2
    assert page.count('<a href="https://example.org/a?b=1&amp;c=" rel="nofollow">') == 2
    assert '"onclick' not in page
    assert '<a href="mailto:host@example.org">' in page and "<p>One</p>" in page


def test_wherever_a_page_says_to_ask_whoever_runs_the_site_it_links_there():
    pages = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    before = re.findall(r"[Aa]sk (.{0,20})whoever runs", pages)
    assert set(before) == {'<a href="/about">'}

import asyncio
import re

import httpx
import pytest

from eightoff_site.http.repeats import repeat_fixed_responses


def times_answered(*requests, status=200, headers=()):
    """How many of the requests, each a path and its headers, got through to Django."""
    answered = []

    async def django(scope, receive, send):
        answered.append(scope)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": b"text"})

    async def ask():
        transport = httpx.ASGITransport(repeat_fixed_responses(django))
        for path, sent in requests:
            client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
            assert (await client.get(path, headers=sent)).text == "text"

    asyncio.run(ask())
    return len(answered)


@pytest.mark.parametrize(
    ("path", "second", "times"),
    [
        ("/static/a.js", {"Cookie": "sessionid=1", "Accept-Language": "fr"}, 1),
        ("/static/a.js", {"Accept-Encoding": "identity"}, 2),
        ("/static/a.js", {"Host": "elsewhere"}, 2),
        ("/static/a.js", {"Range": "bytes=0-1"}, 2),
        ("/static/a.js", {"If-None-Match": "x"}, 2),
        ("/offline/table", {"Cookie": "sessionid=1"}, 1),
        ("/offline/table", {"Accept-Language": "fr"}, 2),
        ("/offline/table", {"Cookie": "django_language=fr"}, 2),
        ("/translations/fr.js", {"Cookie": "sessionid=1"}, 1),
        ("/", {}, 2),
    ],
)
def test_a_response_is_repeated_only_to_a_request_of_the_same_sort(path, second, times):
    assert times_answered((path, {}), (path, second)) == times


@pytest.mark.parametrize(
    "response",
    [{"status": 404}, {"headers": [(b"Set-Cookie", b"a=1")]}, {"headers": [(b"Vary", b"Cookie")]}],
)
def test_an_error_or_a_players_own_response_is_never_repeated(response):
    assert times_answered(*[("/offline/table", {})] * 2, **response) == 2


def test_a_repeat_from_a_real_server_has_the_same_headers_and_body(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        script = re.search(r'"(/static/js\.\w+/play/main[^"]+)', client.get("/").text)[1]
        for path in (script, "/offline/table"):
            first, second = (client.get(path, headers={"Host": "repeats"}) for _ in range(2))
            del first.headers["date"], second.headers["date"]
            assert (first.headers, first.content) == (second.headers, second.content)
            assert first.headers["x-content-type-options"] == "nosniff"
            assert client.get(path, headers={"Host": "example.com"}).status_code == 400


def test_a_repeated_page_follows_the_sites_name(own_site):
    with httpx.Client(base_url=own_site.url, trust_env=False) as client:
        assert client.get("/manifest.webmanifest").json()["name"] == "Eight Off"
        own_site.shell("from games.models import SiteSettings as S; S(name='Ours').save()")
        assert "· Ours</title>" in client.get("/rules").text
        assert client.get("/manifest.webmanifest").json()["name"] == "Ours"
        assert "· Ours</title>" in client.get("/offline/table").text

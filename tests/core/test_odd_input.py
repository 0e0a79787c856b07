"""Whatever a request holds, the answer is never a server error."""

from urllib.parse import quote, urlencode

import pytest
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.test.client import encode_multipart
from django.utils import timezone
from pytest_django.asserts import assertContains

from games.models import Game
from tests.daily.contest import store_deal

pytestmark = pytest.mark.slow

ODD = ["\0", "9" * 30, "-1", "²", "٣", "0001-01-01", "9999-12-31", "1e999", "%", "x" * 300]
KEYS = {
    "/history": "result rules difficulty only deal since until sort page",
    "/stats": "rules difficulty only",
    "/api/stats": "rules difficulty only",
    "/daily": "page",
    "/deal/1": "cells any_card",
    "/solve": "deal cells any_card",
    "/analysis": "deal board moves cells any_card",
    "/api/games/{id}/shortest": "place",
    "/accounts/login/": "next",
    "/admin/games/game/": "q result since until rules daily assisted flagged player deal after",
    "/admin/games/game/{id}/log/": "after",
    "/admin/games/player/": "q kind after",
    "/admin/games/deal/": "q",
    "/admin/games/action/": "q kind",
    "/admin/accounts/user/": "q kind",
}
PATHS = [
    *("/deal/{}", "/games/{}", "/daily/{}", "/daily/calendar/{}/1", "/daily/calendar/2027/{}"),
    *("/translations/{}.js", "/static/{}", "/accounts/password/reset/key/{0}-{0}/"),
    *("/admin/games/dailydeal/{}/change/", "/admin/games/player/{}/change/"),
    *("/admin/accounts/user/{}/change/", "/admin/accounts/user/{}/password/"),
]


@pytest.mark.parametrize("path", KEYS)
def test_no_value_in_a_query_string_breaks_a_page(staff, path):
    store_deal(timezone.localdate())
    staff.deal(deal=2)
    address = path.format(**staff.do("resign"))
    for value in ODD:
        for key in KEYS[path].split():
            assert staff.get(f"{address}?{urlencode({key: value})}").status_code < 500


@pytest.mark.parametrize("path", PATHS)
def test_no_value_in_a_path_breaks_a_page(staff, path):
    for value in ODD:
        assert staff.get(path.format(quote(value))).status_code < 500


def test_the_admin_has_no_route_that_looks_up_any_row(staff):
    kind, game = ContentType.objects.get_for_model(Game), staff.deal(deal=2)
    lookup = "app_label=games&model_name=player&field_name=user"
    assert staff.get(f"/admin/r/{kind.pk}/{game['id']}/").status_code == 404
    assert staff.get(f"/admin/autocomplete/?{lookup}").status_code == 404


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/signup/", "/api/solve"])
@pytest.mark.parametrize("charset", ["utf-7", "base64"])
def test_a_form_is_utf_8_whatever_charset_it_names(db, path, charset):
    lone_surrogate_in_utf_7 = "+2AA-"
    text = f"7S 8S {lone_surrogate_in_utf_7}"
    fields = dict.fromkeys(["login", "username", "password", "board"], text)
    kind = f"multipart/form-data; boundary=edge; charset={charset}"
    response = Client().generic("POST", path, encode_multipart("edge", fields), kind)
    assert response.status_code in (200, 400)
    assert lone_surrogate_in_utf_7 in response.text


def test_a_form_that_cannot_be_read_gets_the_usual_error(db):
    api, page = (
        Client().generic("POST", path, "x", "multipart/form-data")
        for path in ("/api/solve", "/accounts/login/")
    )
    assert (api.status_code, api.json()["error"]["code"]) == (400, "malformed")
    assertContains(page, "That request made no sense", status_code=400)


def test_a_session_cookie_with_a_nul_is_no_session(db):
    response = Client().get("/api/preferences", headers={"Cookie": r'sessionid="\000abcdefgh"'})
    assert response.json() == {}

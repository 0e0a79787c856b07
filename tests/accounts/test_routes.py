"""Every route of accounts, history and statistics, as the owner, a stranger and a guest."""

import pytest
from django.test import Client

from eightoff_site.accounts import urls
from eightoff_site.accounts.models import User
from games.history import urls as history
from games.models import Player
from tests.harness.visitors import PASSWORD, Visitor
from tests.history import scripts

LOG_IN = "/accounts/login/"
# The answer to a GET from someone logged in, and from a guest: a status, or where it leads.
ROUTES = {
    "/accounts/": (200, LOG_IN),
    "/accounts/signup/": ("/", 200),
    "/accounts/invitation/unknown": ("/accounts/signup/", "/accounts/signup/"),
    "/accounts/login/": ("/", 200),
    "/accounts/logout/": (200, "/"),
    "/accounts/inactive/": (200, 200),
    "/accounts/email/": (200, LOG_IN),
    "/accounts/privacy/": (405, 405),
    "/accounts/tokens/": (200, LOG_IN),
    "/accounts/tokens/1/revoke/": (405, LOG_IN),
    "/accounts/bot/": (200, LOG_IN),
    "/accounts/delete/": (200, LOG_IN),
    "/accounts/password/change/": (200, LOG_IN),
    "/accounts/password/set/": ("/accounts/password/change/", LOG_IN),
    "/accounts/password/reset/": (200, 200),
    "/accounts/password/reset/done/": (200, 200),
    "/accounts/password/reset/key/done/": ("/accounts/", "/accounts/"),
    "/accounts/password/reset/key/1-wrong/": (200, 200),
    "/history": (200, 200),
    "/history/AAAAAAAAAAAAAAAA/again": (405, 405),
    "/history/export.csv": (200, 200),
    "/stats": (200, 200),
    "/api/history": (200, 200),
    "/api/stats": (200, 200),
    "/api/deals/1": (200, 200),
    "/api/games/AAAAAAAAAAAAAAAA/highlights": (404, 404),
    "/api/games/AAAAAAAAAAAAAAAA/star": (404, 404),
}


@pytest.fixture(autouse=True)
def _with_mail(settings):
    settings.CAN_SEND_MAIL = True


def test_no_route_is_missing_here():
    assert len(ROUTES) == len(urls.urlpatterns) + len(history.urlpatterns)


@pytest.mark.parametrize("path", ROUTES)
def test_a_route_answers_each_visitor_and_keeps_the_owners_secrets(owner, stranger, guest, path):
    User.objects.filter(username="owner").update(email="secret@example.org")
    game = owner.deal(deal=1)
    for_accounts, for_guests = ROUTES[path]
    for visitor, answer in (owner, for_accounts), (stranger, for_accounts), (guest, for_guests):
        response = visitor.get(path)
        assert (response.get("Location", "").partition("?")[0] or response.status_code) == answer
        text = response.getvalue().decode()
        assert visitor is owner or not (game["id"] in text or "secret@" in text)


@pytest.mark.parametrize("path", ROUTES)
def test_a_post_of_rubbish_changes_no_account_and_breaks_nothing(owner, stranger, guest, path):
    fields = ("login", "username", "email", "password", "oldpassword", "password1", "next")
    before = list(User.objects.order_by("id").values())
    for visitor in owner, stranger, guest:
        assert visitor.client.post(path, dict.fromkeys(fields, "\x00<%>")).status_code < 500
    assert list(User.objects.order_by("id").values()) == before


@pytest.mark.parametrize("path", ROUTES)
def test_another_site_cannot_post(owner, path):
    forged = Client(enforce_csrf_checks=True)
    forged.cookies = owner.client.cookies
    assert forged.post(path, {"password": PASSWORD}).status_code == 403


@pytest.mark.parametrize("path", ["/history", "/history/export.csv", "/history/export.json"])
def test_a_history_is_its_players_alone_and_is_never_cached(owner, stranger, guest, staff, path):
    games = {visitor: visitor.deal(deal=1)["id"] for visitor in (owner, stranger, guest, staff)}
    for visitor in *games, Visitor():
        response = visitor.get(path)
        text = response.getvalue().decode()
        assert all((game in text) == (player is visitor) for player, game in games.items())
        assert "no-store" in response["Cache-Control"]


def test_statistics_are_their_players_alone(owner, stranger, guest):
    scripts.play(owner, scripts.STUCK)
    assert [each.get("/api/stats").json()["lost"] for each in (owner, stranger, guest)] == [1, 0, 0]
    pages = [each.get("/stats").text for each in (owner, stranger, guest)]
    assert ["0 won, 1 lost" in page for page in pages] == [True, False, False]


def test_looking_stores_nothing(guest):
    for path in ROUTES:
        guest.get(path)
    assert Player.objects.count() == 0


def test_an_account_keeps_only_its_own_name_off_leaderboards(owner, stranger, guest):
    stranger.get("/accounts/")
    assert owner.post("/accounts/privacy/", {"anonymous": "yes"}).status_code == 400
    assert guest.post("/accounts/privacy/", {"anonymous": True}).status_code == 403
    assert owner.post("/accounts/privacy/", {"anonymous": True}).status_code == 200
    assert str(Player.objects.get(anonymous=True)) == "owner"
    owner.post("/accounts/privacy/", {"anonymous": False})
    assert not Player.objects.filter(anonymous=True).exists()

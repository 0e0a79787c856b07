"""Which language a player gets."""

import re

import pytest

from eightoff_site.accounts.models import User
from tests.accounts.forms import log_in, log_out, sign_up
from tests.harness.visitors import RemoteVisitor, Visitor, ask, command


def language_of(visitor, path="/rules", browser="en"):
    page = visitor.get(path, headers={"Accept-Language": browser})
    return re.search(r'<html lang="(\w+)"', page.text)[1]


def choose(visitor, language, query=""):
    return visitor.client.post(f"/language{query}", {"language": language})


@pytest.mark.parametrize(
    ("browser", "language"), [("es-MX,en;q=0.5", "es"), ("it,fr;q=0.8", "fr"), ("ja", "en")]
)
def test_the_browser_chooses(guest, browser, language):
    assert language_of(guest, browser=browser) == language


def test_a_guests_setting_overrides_the_browser_until_it_is_taken_back(guest):
    assert choose(guest, "de", "?next=/daily").url == "/daily"
    for path in "/", "/offline/table", "/offline/notice", "/nowhere":
        assert language_of(guest, path, browser="fr") == "de"
    assert guest.get("/manifest.webmanifest").json()["lang"] == "de"
    assert "/translations/de.js" in guest.get("/service-worker.js").text
    choose(guest, "auto")
    assert language_of(guest, browser="fr") == "fr"


def test_the_setting_follows_an_account_to_another_device(guest):
    choose(guest, "es")
    sign_up(guest, "ada")
    phone = Visitor()
    log_in(phone, "ada")
    assert language_of(phone) == language_of(phone, "/offline/table") == "es"
    for setting, language in ("fr", "fr"), ("auto", "en"):
        choose(guest, setting)
        assert language_of(phone) == language_of(phone, "/offline/table") == language


@pytest.mark.parametrize("leave", [log_out, lambda _: User.objects.update(password="changed")])
def test_an_accounts_language_leaves_the_browser_with_it(owner, leave):
    choose(owner, "de")
    leave(owner)
    assert language_of(owner, "/accounts/login/", browser="fr") == "fr"
    assert language_of(owner, "/offline/table", browser="fr") == "fr"


def test_the_next_to_log_in_gets_their_own_language(owner, stranger):
    choose(owner, "de")
    for name, language in ("stranger", "en"), ("owner", "de"):
        log_out(owner)
        log_in(owner, name)
        assert language_of(owner) == language_of(owner, "/offline/table") == language


def test_a_language_that_is_not_on_offer_is_refused_and_so_is_leaving_the_site(guest):
    assert choose(guest, "xx").status_code == 400
    assert choose(guest, "de", "?next=//example.org/").url == "/"
    assert guest.get("/translations/xx.js").status_code == 404


def test_only_another_language_loads_a_catalog(guest):
    assert "/translations/" not in guest.get("/").text
    choose(guest, "fr")
    address = re.search(r'src="(/translations/[^"]+)', guest.get("/").text)[1]
    assert '"spades": "pique"' in guest.get(address).text


def test_the_admin_stays_in_english(staff):
    choose(staff, "de")
    assert (language_of(staff, "/admin/"), language_of(staff)) == ("en", "de")


def test_mail_is_in_the_accounts_language_or_else_the_browsers(owner, settings, mailoutbox):
    settings.CAN_SEND_MAIL = True
    User.objects.update(email="owner@example.org")
    for setting in "auto", "de":
        choose(owner, setting)
        form, spanish = {"email": "owner@example.org"}, {"Accept-Language": "es"}
        Visitor().client.post("/accounts/password/reset/", form, headers=spanish)
    assert "contraseña" in mailoutbox[0].subject
    assert "Passwort" in mailoutbox[1].subject


def test_a_real_servers_sockets_and_repeated_pages_follow_the_setting(site):
    visitor = RemoteVisitor(site)
    game = visitor.deal(deal=1)
    for language in "fr", "de", "fr", "de":
        visitor.submit("/language", language=language)
        assert language_of(visitor, "/offline/table") == language
    with visitor.connect() as socket:
        refusal = ask(socket, command(game, "move", move="12"))["error"]["message"]
    assert "nur 7♠" in refusal

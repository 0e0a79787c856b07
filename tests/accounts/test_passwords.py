from datetime import timedelta

import pytest
from django.utils import timezone

from eightoff_site.accounts.models import User
from tests.accounts.forms import log_in, log_out, name_of, sign_up
from tests.accounts.mailbox import link_in, links_only_to_about
from tests.harness.site import free_port
from tests.harness.visitors import PASSWORD, Visitor

NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}


@pytest.fixture
def ada(guest, settings):
    """An account with an address, on a site that can send mail."""
    settings.CAN_SEND_MAIL = True
    sign_up(guest, "ada", email="Ada@Example.org")
    return guest


def ask_for_reset(address="ada@example.org", **options):
    fields = {"email": address}
    return Visitor().client.post("/accounts/password/reset/", fields, follow=True, **options)


def is_dead(link):
    return "expired or has already been used" in Visitor().get(link, follow=True).text


def set_email(visitor, address, password=PASSWORD):
    return visitor.client.post("/accounts/email/", {"email": address, "password": password})


def test_without_mail_no_page_promises_any(owner, guest, mailoutbox):
    assert "email" not in guest.get("/accounts/signup/").text.lower()
    assert "email" not in owner.get("/accounts/").text.lower()
    assert owner.get("/accounts/email/").url == "/accounts/"
    for response in ask_for_reset(), guest.get("/accounts/password/reset/done/"):
        assert "This site sends no email." in response.text
    assert mailoutbox == []


def test_a_reset_link_works_once_and_logs_other_devices_out(ada, mailoutbox):
    ask_for_reset("ADA@example.org")
    link, phone = link_in(mailoutbox[0].body), Visitor()
    game = phone.deal(deal=1)
    phone.client.post(phone.get(link).url, NEW)
    assert (name_of(phone), name_of(ada)) == ("ada", None)
    assert phone.state()["id"] == game["id"]
    assert is_dead(link)
    assert log_in(ada, "ada", NEW["password1"]).status_code == 302


@pytest.mark.parametrize("by", ["mail", "an admin"])
def test_a_new_password_lifts_that_accounts_login_lock_alone(ada, owner, mailoutbox, by):
    def guess(name, password, place):
        return log_in(Visitor(), name, password, REMOTE_ADDR=f"192.0.2.{place}").status_code

    for name in "ada", "owner":
        assert [guess(name, "wrong", n) for n in range(6)] == [200] * 5 + [429]
    if by == "mail":
        ask_for_reset()
        ada.client.post(ada.get(link_in(mailoutbox[0].body)).url, NEW)
    else:
        user = User.objects.get(username="ada")
        user.set_password(NEW["password1"])
        user.save()
    assert (guess("ADA", NEW["password1"], 9), guess("owner", PASSWORD, 9)) == (302, 429)


def test_a_reset_link_lasts_a_day(ada, mailoutbox, time_machine):
    ask_for_reset()
    time_machine.move_to(timezone.now() + timedelta(hours=23))
    assert not is_dead(link_in(mailoutbox[0].body))
    time_machine.shift(timedelta(hours=2))
    assert is_dead(link_in(mailoutbox[0].body))


def test_a_reset_link_names_the_public_address(ada, mailoutbox, settings):
    settings.PUBLIC_ORIGIN = "https://eightoff.example.org"
    ask_for_reset(HTTP_HOST="localhost:1234")
    assert link_in(mailoutbox[0].body).startswith("https://eightoff.example.org/accounts/")


@pytest.mark.parametrize(
    ("own", "origin"),
    [
        ("192.168.1.5", "http://192.168.1.5:8000"),
        ("::ffff:192.168.1.5", "http://192.168.1.5:8000"),
        ("fd00::5", "http://[fd00::5]:8000"),
    ],
)
def test_without_one_it_names_the_servers_own_whatever_the_request_says(
    ada, mailoutbox, own, origin
):
    form, server = {"email": "ada@example.org"}, {"SERVER_NAME": own, "SERVER_PORT": "8000"}
    Visitor().client.post("/accounts/password/reset/", form, HTTP_HOST="192.0.2.9:81", **server)
    assert link_in(mailoutbox[0].body).startswith(f"{origin}/accounts/password/reset/key/")


def test_no_form_tells_whether_an_address_has_an_account(ada, mailoutbox):
    assert ask_for_reset().text == ask_for_reset("nobody@example.org").text
    assert links_only_to_about(mailoutbox[1])
    assert sign_up(Visitor(), "bea", email="ada@example.org").url == "/"


def test_accounts_that_share_an_address_each_get_a_link(ada, mailoutbox):
    sign_up(Visitor(), "bea", email="ada@example.org")
    ask_for_reset()
    assert sorted("account bea" in mail.body for mail in mailoutbox) == [False, True]


def test_a_banned_account_gets_no_link(ada, mailoutbox):
    User.objects.update(is_active=False)
    ask_for_reset()
    assert links_only_to_about(mailoutbox[0])


@pytest.mark.parametrize("address", ["ada@example.org", "nobody@example.org"])
def test_a_mail_server_that_is_down_gets_a_clear_message(ada, settings, address):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    response = ask_for_reset(address)
    assert response.status_code == 503
    assert "The mail could not be sent." in response.text


def test_one_address_cannot_be_flooded(ada, mailoutbox, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    statuses = [ask_for_reset(REMOTE_ADDR=f"192.0.2.{n}").status_code for n in range(4)]
    assert (statuses, len(mailoutbox)) == ([200, 200, 200, 429], 3)


def test_changing_the_address_needs_the_password_and_cuts_off_the_old_one(ada, mailoutbox):
    ask_for_reset()
    assert "not your current password" in set_email(ada, "new@example.org", "wrong").text
    set_email(ada, "new@example.org")
    assert is_dead(link_in(mailoutbox[0].body))
    ask_for_reset()
    ask_for_reset("new@example.org")
    assert [links_only_to_about(mail) for mail in mailoutbox] == [False, True, False]
    assert ["/reset/key/" in mail.body for mail in mailoutbox] == [True, False, True]
    set_email(ada, "")
    assert User.objects.get().email == ""


def test_changing_the_password_keeps_only_this_device_logged_in(owner, guest):
    log_in(guest, "owner")
    owner.client.post("/accounts/password/change/", {"oldpassword": "wrong", **NEW})
    assert name_of(guest) == "owner"
    changed = owner.client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert (changed.url, name_of(owner), name_of(guest)) == ("/accounts/", "owner", None)
    log_out(owner)
    assert log_in(owner, "owner").status_code == 200


@pytest.mark.parametrize("path", ["/accounts/email/", "/accounts/delete/"])
def test_a_browser_left_logged_in_cannot_guess_the_password(ada, time_machine, path):
    time_machine.move_to(timezone.now(), tick=False)
    statuses = [ada.client.post(path, {"password": "wrong"}).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]

import pytest
from allauth.core import ratelimit
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from eightoff_site.accounts.adapter import AccountAdapter
from eightoff_site.accounts.models import User
from tests.accounts.forms import log_in, log_out, name_of, sign_up
from tests.harness.visitors import PASSWORD, Visitor


def test_a_username_and_a_password_are_enough_to_sign_up(guest):
    assert sign_up(guest, "Ada").url == "/"
    assert name_of(guest) == "Ada"


def test_a_name_logs_in_in_any_case_and_keeps_its_own(guest):
    sign_up(guest, "Ada")
    log_out(guest)
    assert name_of(guest) is None
    log_in(guest, " aDA ")
    assert name_of(guest) == "Ada"


def test_a_name_is_taken_in_every_case(owner, guest):
    assert "That username is taken." in sign_up(guest, "OWNER").text
    with pytest.raises(IntegrityError):
        User.objects.create_user("Owner")


@pytest.mark.django_db(transaction=True)
def test_the_loser_of_a_race_for_a_name_is_told_that_it_is_taken(owner, monkeypatch):
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name: name)
    assert "That username is taken." in sign_up(Visitor(), "OWNER").text
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "name",
    [
        *("Guest 12", "guest_12", "GUEST", "Anonymous", "Аnonymous", "a b", "a\u200db", "a\u3164"),
        *("=1+1", "-x", "<b>", "a\x00b", "a\nb", "x" * 31, ""),
        *("a\ufe0f", "a" + "\u0301" * 9, "\u0301a", "a😀", "abcשלום", "ﬃ" * 11, "a?", "a/b"),
    ],
)
def test_a_name_that_could_mislead_is_refused(guest, name):
    assert list(sign_up(guest, name).context["form"].errors) == ["username"]
    with pytest.raises(ValidationError, match="username"):
        User(username=name, password="x").clean_fields()


@pytest.mark.parametrize("password", ["short", "password123"])
def test_a_weak_password_is_refused(guest, password):
    assert "password1" in sign_up(guest, "ada", password).context["form"].errors


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(owner, guest):
    for response in log_in(guest, "owner", "wrong"), log_in(guest, "nobody"):
        assert "That username and password do not match." in response.text


def test_a_banned_account_cannot_log_in(owner, guest):
    User.objects.update(is_active=False)
    assert "suspended" in log_in(guest, "owner", follow=True).text
    assert name_of(guest) is None


@pytest.mark.parametrize(("wanted", "reached"), [("/stats", "/stats"), ("//example.org/", "/")])
def test_logging_in_leads_back_only_to_this_site(owner, guest, wanted, reached):
    fields = {"login": "owner", "password": PASSWORD, "next": wanted}
    assert guest.client.post("/accounts/login/", fields).url == reached


def test_a_link_cannot_log_anyone_out(owner):
    assert owner.get("/accounts/logout/").status_code == 200
    assert name_of(owner) == "owner"


def test_guesses_at_one_name_are_limited_from_any_address_host_or_case(owner, guest, time_machine):
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    for n in range(5):
        where = {"REMOTE_ADDR": f"192.0.2.{n}", "HTTP_HOST": f"localhost:{8000 + n}"}
        assert log_in(guest, "OWNER" if n % 2 else "owner", "wrong", **where).status_code == 200
    refused = log_in(guest, "owner")
    assert refused.status_code == 429
    assert "Too many requests at once" in refused.text
    time_machine.shift(61)
    assert log_in(guest, "owner").status_code == 302


def test_a_forwarded_header_does_not_lift_the_limit_on_an_address(guest, time_machine, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login_failed": "10/m/ip"}
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    statuses = [
        log_in(guest, f"name{n}", HTTP_X_FORWARDED_FOR=f"192.0.2.{n}").status_code
        for n in range(11)
    ]
    assert statuses == [200] * 10 + [429]


def test_pupils_behind_one_address_sign_up_mistype_and_log_in(db, time_machine):
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    for name in (f"pupil{n}" for n in range(21)):
        assert sign_up(Visitor(), name).status_code == 302
        assert log_in(Visitor(), name, "mistyped").status_code == 200
        assert log_in(Visitor(), name).status_code == 302


@pytest.mark.parametrize(
    ("action", "each"), [("signup", 4), ("login", 6), ("login_failed", 3), ("reset_password", 1)]
)
def test_an_address_has_room_for_a_class_of_100_and_no_more(rf, time_machine, action, each):
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    request = rf.post("/")
    tries = [ratelimit.consume(request, action=action, key=str(n)) for n in range(100 * each + 1)]
    assert tries == [True] * 100 * each + [False]


def test_guesses_at_a_locked_name_do_not_use_up_the_address(rf, time_machine):
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    request, names = rf.post("/"), ["ada"] * 400 + ["bea"]
    tries = [ratelimit.consume(request, action="login_failed", key=name) for name in names]
    assert tries == [True] * 5 + [False] * 395 + [True]

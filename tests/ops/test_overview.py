"""What the admin's overview tells a host, and its test mail."""

import os
import shutil
import socket
import tomllib
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import Permission
from django.utils import timezone

from eightoff_site.http import proxies
from eightoff_site.ops import backups, daily_backups
from tests.harness.site import ROOT
from tests.harness.visitors import Visitor


@pytest.fixture(autouse=True)
def healthy(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.CAN_SEND_MAIL = tmp_path, True
    monkeypatch.setattr(daily_backups, "_failure", "")
    monkeypatch.setattr(proxies, "_untrusted", "")
    leave_free(monkeypatch, 1 << 40)


def leave_free(monkeypatch, size):
    usage = shutil.disk_usage(".")._replace(free=size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def concerns(admin):
    return admin.get("/admin/").text.partition("Needs attention")[2].partition("</section>")[0]


def send_test(admin, address="host@example.org"):
    return admin.client.post("/admin/test-mail", {"address": address}, follow=True)


def test_a_healthy_site_shows_its_version_and_no_list(staff):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert f"Eight Off {version}" in staff.get("/admin/").text
    assert concerns(staff) == ""


@pytest.mark.parametrize(("hours", "is_listed"), [(24, False), (73, True)])
def test_an_old_backup_is_listed(staff, hours, is_listed):
    file = backups.make_folder() / "daily-2021-03-01.sqlite3"
    file.touch()
    os.utime(file, (0, (timezone.now() - timedelta(hours=hours)).timestamp()))
    assert ("3\N{NO-BREAK SPACE}days" if is_listed else "") in concerns(staff)
    assert bool(concerns(staff)) == is_listed


def test_a_filling_disk_is_listed_while_backups_still_fit(staff, monkeypatch):
    leave_free(monkeypatch, 200 << 20)
    backups.check_room()
    assert "Only 200.0\N{NO-BREAK SPACE}MB is free" in concerns(staff)


@pytest.mark.parametrize(("trusted", "is_listed"), [([], True), (["192.0.2.0/24"], False)])
def test_a_proxy_that_is_not_trusted_is_listed(staff, settings, trusted, is_listed):
    async def application(*_):
        pass

    settings.TRUSTED_PROXIES = trusted
    forwarded = {"client": ("::ffff:192.0.2.7", 1), "headers": [(b"x-forwarded-for", b"x")]}
    async_to_sync(proxies.report_untrusted(application))(forwarded, None, None)
    assert ("arriving from 192.0.2.7" in concerns(staff)) == is_listed


def test_a_site_without_mail_says_so_and_offers_no_test(staff, settings, mailoutbox):
    settings.CAN_SEND_MAIL = False
    assert "until EMAIL_URL is set" in concerns(staff)
    assert ("Send a test mail" in send_test(staff).text, mailoutbox) == (False, [])


def test_a_test_mail_goes_to_the_address_that_is_given(staff, mailoutbox):
    for wrong in ("", "host", "host@example.org\nBcc: other@example.org"):
        assert "not an email address" in send_test(staff, wrong).text
    assert staff.get("/admin/test-mail?address=host@example.org").status_code == 302
    assert "on its way to host@example.org" in send_test(staff).text
    assert [mail.to for mail in mailoutbox] == [["host@example.org"]]


@pytest.mark.parametrize("mail", ["test", "reset"])
def test_a_failed_mail_is_listed_with_its_cause_until_one_is_sent(
    staff, guest, settings, django_user_model, mail
):
    django_user_model.objects.create_user("ada", "ada@example.org", "a password")
    working = settings.EMAIL_BACKEND
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        if mail == "test":
            assert "The test mail could not be sent" in send_test(staff).text
        else:
            guest.client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    assert "Connection refused" in concerns(staff)
    settings.EMAIL_BACKEND = working
    send_test(staff)
    assert concerns(staff) == ""


def test_only_a_superuser_sees_the_list_or_sends_a_test(
    django_user_model, owner, guest, monkeypatch, mailoutbox
):
    leave_free(monkeypatch, 0)
    user = django_user_model.objects.create_user("deputy", is_staff=True)
    user.user_permissions.set(Permission.objects.all())
    deputy = Visitor(user)
    assert (concerns(deputy), send_test(deputy).status_code) == ("", 403)
    send_test(owner)
    send_test(guest)
    assert mailoutbox == []

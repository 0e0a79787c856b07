"""A reset mail, sent to a real server that insists on TLS and a login."""

import contextlib
import ssl
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from eightoff_site import environment
from tests.harness.certificate import certify
from tests.harness.site import free_port

LOGIN, IN_URL = (b"me@example.org", b"p@ss/w+rd,1"), "me%40example.org:p%40ss%2Fw+rd,1"


@contextlib.contextmanager
def mail_server(certificate, key, starts_plain):
    received = []

    async def keep(server, session, envelope):
        is_encrypted = server.transport.get_extra_info("ssl_object") is not None
        received.append((is_encrypted, session.authenticated, envelope.rcpt_tos))
        return "250 OK"

    def check_login(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == LOGIN, handled=False)

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    starttls = {"tls_context": context, "require_starttls": True}
    implicit = {"ssl_context": context, "auth_require_tls": False}  # it only knows of STARTTLS
    server = Controller(
        SimpleNamespace(handle_DATA=keep),
        hostname="127.0.0.1",
        port=free_port(),
        ready_timeout=60,
        authenticator=check_login,
        **(starttls if starts_plain else implicit),
    )
    server.start()
    try:
        yield server.port, received
    finally:
        server.stop()


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtps", "smtp+ssl"])
def test_mail_goes_only_to_a_trusted_server_with_the_right_login(
    guest, django_user_model, settings, monkeypatch, tmp_path, scheme
):
    django_user_model.objects.create_user("ada", "ada@example.org", "a password")
    certificate, key = certify(tmp_path)

    def ask_for_reset(login):
        monkeypatch.setenv("EMAIL_URL", f"{scheme}://{login}@127.0.0.1:{port}")
        for name, value in (environment.email() | {"CAN_SEND_MAIL": True}).items():
            setattr(settings, name, value)
        form = {"email": "ada@example.org"}
        return guest.client.post("/accounts/password/reset/", form).status_code

    with mail_server(certificate, key, scheme == "smtp+tls") as (port, received):
        assert ask_for_reset(IN_URL) == 503
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert (ask_for_reset("me:wrong"), ask_for_reset(IN_URL)) == (503, 302)
    assert received == [(True, True, ["ada@example.org"])]

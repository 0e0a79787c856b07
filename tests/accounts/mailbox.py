"""A real SMTP server on a loopback port."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller

from tests.harness.site import free_port


class Mailbox:
    def __init__(self):
        self.messages = []
        self.port = free_port()
        self._server = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=60)

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *_):
        self._server.stop()

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(
            email.message_from_bytes(envelope.content, policy=email.policy.default)
        )
        return "250 OK"


def links_only_to_about(mail):
    return re.findall(r"http\S*", mail.body) == ["http://testserver/about"]


def link_in(text):
    return re.search(r"https?://\S+", text)[0]

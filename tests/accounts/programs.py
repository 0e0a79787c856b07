"""Programs that sign in with a token."""

import re

from django.test import Client

from tests.harness.visitors import Visitor


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def ask_for_token(visitor, name="Script", access="play"):
    fields = {"name": name, "access": access}
    if cookie := visitor.client.cookies.get("csrftoken"):
        fields["csrfmiddlewaretoken"] = getattr(cookie, "value", cookie)
    return visitor.client.post("/accounts/tokens/", data=fields)


def make_token(visitor, name="Script", access="play"):
    return re.search(r"eot_\w+", ask_for_token(visitor, name, access).text)[0]


def revoke_address(page):
    return re.search(r"/accounts/tokens/\d+/revoke/", page.text)[0]


class Program(Visitor):
    def __init__(self, secret):
        self.client = Client(enforce_csrf_checks=True, headers=bearer(secret))

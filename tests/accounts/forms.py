"""The account forms, as a visitor on Django's test client submits them."""

import re
from urllib.parse import urlencode

from django.test import Client

from tests.harness.visitors import PASSWORD

URLENCODED = "application/x-www-form-urlencoded"


def sign_up(visitor, name, password=PASSWORD, **more):
    fields = {"username": name, "password1": password, "password2": password, **more}
    return visitor.client.post("/accounts/signup/", fields)


def log_in(visitor, name, password=PASSWORD, **options):
    fields = {"login": name, "password": password}
    return visitor.client.post("/accounts/login/", fields, **options)


def log_out(visitor):
    return visitor.client.post("/accounts/logout/")


def name_of(visitor):
    """Who the visitor is logged in as, or None."""
    response = visitor.get("/accounts/")
    return response.context["user"].username if response.status_code == 200 else None


def filled_in(visitor, page, **fields):
    token = re.search('name="csrfmiddlewaretoken" value="(.*?)"', visitor.get(page).text)[1]
    return urlencode({"csrfmiddlewaretoken": token, **fields})


def send(cookies, path, form):
    """Posts as a browser does, token and all. The answer's cookies are added to these."""
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.cookies = cookies
    return client.post(path, form, content_type=URLENCODED)

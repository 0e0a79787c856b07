"""The account forms, as a visitor on Django's test client submits them."""

from tests.harness.visitors import PASSWORD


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

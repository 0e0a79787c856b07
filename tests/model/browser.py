"""One browser's cookies, and the requests that it makes with them."""

import json
from zoneinfo import ZoneInfo

from django.test import Client
from django.utils import timezone

from tests.model.pages import Page


class Browser:
    """A request fails the test unless it gets a status that was expected, so no 500 passes."""

    def __init__(self, name, person=None, zone="UTC"):
        self.name, self.person, self.zone = name, person, ZoneInfo(zone)
        self.client = Client(enforce_csrf_checks=True)
        self.client.cookies["tz"] = zone
        self._read = {}
        self.get("/accounts/login/")  # for the CSRF cookie

    def __repr__(self):
        return repr(self.name)

    @property
    def today(self):
        return timezone.now().astimezone(self.zone).date()

    def get(self, path, status=(200,)):
        return self._answered(path, self.client.get(path), status)

    def post(self, path, status=(200,), **keys):
        """Send JSON, and return the reply's."""
        headers = {"X-CSRFToken": self._token}
        response = self.client.post(path, json.dumps(keys), "application/json", headers=headers)
        return self._answered(path, response, status).json()

    def submit(self, path, status=(302,), **fields):
        response = self.client.post(path, {"csrfmiddlewaretoken": self._token, **fields})
        return self._answered(path, response, status)

    def page(self, path):
        """For checks, which share one reading of each address after a step."""
        return Page(self._text(path))

    def json(self, path):
        return json.loads(self._text(path))

    def forget_pages(self):
        self._read.clear()

    @property
    def _token(self):
        return self.client.cookies["csrftoken"].value

    def _text(self, path):
        if path not in self._read:
            self._read[path] = self.get(path).getvalue().decode()
        return self._read[path]

    def _answered(self, path, response, status):
        assert response.status_code in status, f"{path}: {response} {Page(response.text).text}"
        # The test client would go on sending a cookie that the server has deleted.
        for name in [name for name, kept in self.client.cookies.items() if kept["max-age"] == 0]:
            del self.client.cookies[name]
        return response

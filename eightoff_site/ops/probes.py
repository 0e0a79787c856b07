"""/healthz and /metrics. Monitors call them by any name and without HTTPS, so they come first."""

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST

from eightoff_site.http.middleware import Middleware
from eightoff_site.ops.write_check import WriteCheck
from games.core import metrics

_writes = WriteCheck()


class ProbeMiddleware(Middleware):
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path == "/healthz":
            return _health()
        if request.path == "/metrics" and settings.METRICS_TOKEN:
            return _metrics(request)
        response = self.get_response(request)
        metrics.RESPONSES.labels(response.status_code).inc()
        return response


def _health() -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM games_game LIMIT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", "text/plain", 503)
    if not _writes.passes():
        return HttpResponse("The database refuses writes. Is its disk full?\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def _metrics(request: HttpRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "")
    if not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        headers = {"WWW-Authenticate": "Bearer"}
        return HttpResponse("Send the metrics token.\n", "text/plain", 401, headers=headers)
    return HttpResponse(metrics.report(), CONTENT_TYPE_LATEST)

"""Which names the site answers to."""

from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBadRequest
from django.http.request import split_domain_port
from django.http.response import HttpResponseBase

from eightoff_site.http.middleware import Middleware

_HOME_SUFFIXES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")


def is_home_name(host: str) -> bool:
    """Whether a Host header is an address, or a name that no stranger can register.

    Admitting any name would let a stranger's page reach a home server by DNS rebinding.
    """
    name = split_domain_port(host)[0]
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(_HOME_SUFFIXES))
    return True


def is_own_origin(origin: str, host: str) -> bool:
    """Compares scheme, host and port: another port of this machine is another site."""
    if settings.PUBLIC_ORIGIN:
        return bool(origin == settings.PUBLIC_ORIGIN)
    return is_home_name(host) and origin == f"http://{host}"


class HostMiddleware(Middleware):
    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        try:
            host = request.get_host()
        except DisallowedHost:
            host = ""
        if host and (settings.PUBLIC_ORIGIN or is_home_name(host)):
            return self.get_response(request)
        if settings.PUBLIC_ORIGIN:
            hint = f"This site is at {settings.PUBLIC_ORIGIN}\n"
        else:
            hint = "To serve Eight Off under this name, set EIGHTOFF_URL to its full address.\n"
        return HttpResponseBadRequest(hint, content_type="text/plain")

"""The site's own address, for links that leave it."""

from django.conf import settings
from django.http import HttpRequest


def own_origin(request: HttpRequest) -> str:
    """The public address, or else that of the server's own end of this connection.

    Never the Host header: whoever asks for another's reset link could have it lead to themselves,
    and a cache could pass on a page that names their site as this one.
    """
    if settings.PUBLIC_ORIGIN:
        return str(settings.PUBLIC_ORIGIN)
    address = request.META["SERVER_NAME"].removeprefix("::ffff:")  # IPv4, under `--host ::`
    host = f"[{address}]" if ":" in address else address
    return f"http://{host}:{request.META['SERVER_PORT']}".removesuffix(":80")

"""The ASGI application: HTTP, sockets, and the tasks that run beside them."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
_django = get_asgi_application()  # loads the models, which everything below imports

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from eightoff_site.http.edge import finish_forms, guard_requests, guard_sockets  # noqa: E402
from eightoff_site.ops.lifespan import lifespan  # noqa: E402
from games.routing import routes  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": guard_requests(finish_forms(_django)),
        "websocket": guard_sockets(URLRouter(routes), routes),
        "lifespan": lifespan,
    }
)

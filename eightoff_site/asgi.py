"""The ASGI application: HTTP, sockets, and the tasks that run beside them."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
_django = get_asgi_application()  # loads the models, which everything below imports

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from eightoff_site.http import edge  # noqa: E402
from eightoff_site.http.repeats import repeat_fixed_responses  # noqa: E402
from eightoff_site.ops.lifespan import lifespan  # noqa: E402
from games.routing import routes  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": edge.guard_requests(
            repeat_fixed_responses(edge.finish_forms(edge.notice_leaving(_django)))
        ),
        "websocket": edge.guard_sockets(URLRouter(routes), routes),
        "lifespan": lifespan,
    }
)

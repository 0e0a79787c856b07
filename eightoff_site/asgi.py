"""The ASGI application: HTTP, sockets, and the tasks that run beside them."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightoff_site.settings")
django.setup(set_prefix=False)  # loads the models, which everything below imports

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from eightoff_site.http import edge  # noqa: E402
from eightoff_site.http.handler import Handler  # noqa: E402
from eightoff_site.http.repeats import repeat_fixed_responses  # noqa: E402
from eightoff_site.ops.lifespan import lifespan  # noqa: E402
from games.routing import routes  # noqa: E402

application = ProtocolTypeRouter(
    {
        "http": edge.guard_requests(repeat_fixed_responses(edge.notice_leaving(Handler()))),
        "websocket": edge.guard_sockets(URLRouter(routes), routes),
        "lifespan": lifespan,
    }
)

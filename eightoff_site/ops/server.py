"""Running uvicorn."""

import contextlib
import signal
import socket
import sys

import uvicorn
from django.conf import settings

from eightoff_site.http import proxies
from eightoff_site.ops import supervisor
from eightoff_site.ops.websocket import ImpatientWebSocket
from games.core.limits import MAX_FRAME_BYTES


class Config(uvicorn.Config):
    def load(self) -> None:
        """Runs in each process that serves."""
        supervisor.stop_with_parent()
        super().load()
        self.loaded_app = proxies.report_untrusted(self.loaded_app)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    listener.set_inheritable(True)
    return listener


def serve(
    listener: socket.socket, workers: int = 1, application: str = "eightoff_site.asgi:application"
) -> None:
    config = Config(
        application,
        workers=workers,
        lifespan="on",
        ws=ImpatientWebSocket,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # a state is 1 KB, and a compressor is 100 KB a socket
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=[str(network) for network in proxies.trusted_networks()],
        log_config=None,
        access_log=False,
        server_header=False,
        # Many clients reuse a connection for 5 s, and would send just as the default closes it.
        timeout_keep_alive=15,
        timeout_graceful_shutdown=15,
        timeout_worker_healthcheck=30,
    )
    _allow_many_sockets()
    if workers > 1:
        supervisor.run(config, listener)
        return
    # uvicorn raises the signal again once it has drained. That is a clean exit, not a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    uvicorn.Server(config).run(sockets=[listener])


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be the limit on players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

"""A way to the site that can be cut, for pages, their sockets and their service worker alike."""

import contextlib
import socket
import threading


class Tunnel:
    """A relay on its own port. Give it to Table in place of the site."""

    page = None
    inside = False  # nothing gets through
    deaf = False  # requests arrive, and their answers are lost
    rewrite = (b"", b"")  # changes answers, which are then asked for uncompressed

    def __init__(self, site):
        self.site = site
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open = set()
        self._flowing = threading.Event()
        self._flowing.set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.enter()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def enter(self):
        """The browser is not told, as on a train, where the phone still shows a signal."""
        self.inside = True
        self._flowing.set()
        for end in list(self._open):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def stall(self):
        """Requests hang, and do not fail."""
        self._flowing.clear()

    def leave(self):
        self.inside = self.deaf = False
        self._flowing.set()

    def state(self, game_id):
        """The server's state of one of the page's games, asked for by another way."""
        return self.page.context.request.get(f"{self.site.url}/api/games/{game_id}").json()["game"]

    def _accept(self):
        with contextlib.suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", self.site.port))
                self._open |= {near, far}
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, is_answer):
        with source, contextlib.suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (data := source.recv(65536)) and self._flowing.wait() and not self.inside:
                if not is_answer and self.rewrite[0]:
                    data = data.replace(b"Accept-Encoding", b"Ignore-Encoding")
                if not (is_answer and self.deaf):
                    target.sendall(data.replace(*self.rewrite) if is_answer else data)
        self._flowing.wait()
        with contextlib.suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
        self._open.discard(source)

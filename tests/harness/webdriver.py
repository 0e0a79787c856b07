"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

Each opens as a page with the part of Playwright's interface that `Table` needs to play by mouse.
"""

import base64
import contextlib
import itertools
import json
import os
import signal
import subprocess

import httpx
from websockets.sync.client import connect

from tests.harness.services import find_program, is_listening, require
from tests.harness.site import eventually, free_port


class Mouse:
    def __init__(self, perform):
        self._perform, self._steps = perform, []

    def move(self, x, y, steps=1):
        self._steps.append({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})

    def down(self):
        self._steps.append({"type": "pointerDown", "button": 0})

    def up(self):
        """Sends the whole gesture."""
        steps, self._steps = [*self._steps, {"type": "pointerUp", "button": 0}], []
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox:
    """Speaks WebDriver BiDi."""

    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        self.mouse = Mouse(lambda actions: self._in_tab("input.performActions", actions=actions))

    def goto(self, url):
        self._in_tab("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, function, argument=None):
        code = f"(async () => JSON.stringify({_invocation(function, argument)} ?? null))()"
        reply = self._call("script.evaluate", expression=code, target=self._tab, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def screenshot(self):
        return base64.b64decode(self._in_tab("browsingContext.captureScreenshot")["data"])

    def _in_tab(self, method, **params):
        return self._call(method, **self._tab, **params)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(120))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit:
    """Speaks classic WebDriver."""

    def __init__(self, http):
        self._http = http
        session = self._call("POST", "session", capabilities={})["sessionId"]
        http.base_url = http.base_url.join(f"session/{session}")
        self.mouse = Mouse(lambda actions: self._call("POST", "actions", actions=actions))

    def goto(self, url):
        self._call("POST", "url", url=url)

    def evaluate(self, function, argument=None):
        code = f"return (async () => {_invocation(function, argument)})()"
        return self._call("POST", "execute/sync", script=code, args=[])

    def screenshot(self):
        return base64.b64decode(self._call("GET", "screenshot"))

    def _call(self, method, path, **body):
        response = self._http.request(method, path, json=body or None)
        assert response.is_success, response.text
        return response.json()["value"]


@contextlib.contextmanager
def firefox(folder):
    program, port = "firefox" if find_program("firefox") else "firefox-esr", free_port()
    require(program)
    # Without names to look up, it cannot call home.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    options = ["--headless", "--profile", folder, "--remote-debugging-port", str(port)]
    with (
        _running([program, *options], port, folder),
        connect(
            f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, open_timeout=120
        ) as socket,
    ):
        yield Firefox(socket)


@contextlib.contextmanager
def webkit(folder):
    require("WebKitWebDriver", "xvfb-run")
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    # Emulating a graphics card would take most of the test's time.
    with (
        _running(command, port, folder, WEBKIT_DISABLE_COMPOSITING_MODE="1"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
    ):
        yield WebKit(http)


def _invocation(function, argument):
    return f"await ({function})({json.dumps(argument)})"


@contextlib.contextmanager
def _running(command, port, home, **environment):
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)} | environment
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port), 120)
            assert process.poll() is None, f"{command[0]} stopped."
            yield
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)

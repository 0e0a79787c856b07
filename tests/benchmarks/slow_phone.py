"""How soon a slow phone shows all 52 cards, and can move one, beside an earlier release.

python -m tests.benchmarks.slow_phone CHECKOUT [--path /deal/1] [--rounds 7]

Each round is a first visit in a new profile, a move, and a return in a new tab. Times run from
the start of the navigation until the browser has put the frame on the screen.
"""

import argparse
import contextlib
import queue
import socket
import statistics
import threading
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.arrivals import READY_FOR_OFFLINE, serving
from tests.browser.table import Table
from tests.browser.tunnel import Tunnel
from tests.harness import chromium
from tests.harness.site import ROOT

ROUND_TRIP_S, BYTES_A_SECOND, CPU_SLOWED = 0.15, 1_600_000 / 8, 4
PACKET_BYTES = 1460
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

# In the first frame that meets a condition, this adds a picture of one pixel. The browser then
# reports when that frame was presented, so the work of drawing it counts too.
_WATCH = """
window.reached = {};
const cards = () => [...document.querySelectorAll("[data-card]")];
const isInSight = (card) => {
    const { top, left, width } = card.querySelector("svg").getBoundingClientRect();
    const isShown = card.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return isShown && width > 0 && top > 0 && top < innerHeight && left > 0 && left < innerWidth;
};
const conditions = {
    drawn: () => cards().length === 52,
    "in place": () =>
        cards().length === 52 && !cards().some((card) => card.getAnimations().length)
        && cards().every(isInSight),
    playable: () => document.querySelector("#table[data-game]"),
};
const PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==";
const specks = Object.fromEntries(
    Object.keys(conditions).map((name) => [name, Object.assign(new Image(), { src: PIXEL })]),
);
new PerformanceObserver((list) => {
    for (const { identifier, renderTime } of list.getEntries()) reached[identifier] = renderTime;
}).observe({ type: "element" });
requestAnimationFrame(function look() {
    for (const name of Object.keys(conditions).filter((each) => conditions[each]())) {
        const speck = specks[name];
        speck.setAttribute("elementtiming", name);
        speck.style.cssText = "position: fixed; top: 0; pointer-events: none";
        document.body.append(speck);
        delete conditions[name];
    }
    if (Object.keys(conditions).length) requestAnimationFrame(look);
});
"""


class SlowLine(Tunnel):
    """It lies outside the browser, so it slows the service worker and the sockets too.

    Connections share its width. As in the browser's own throttling, opening one costs nothing.
    """

    def __init__(self, site):
        super().__init__(site)
        self._free_at = {True: 0, False: 0}  # for answers, and for requests
        self._turn = threading.Lock()

    def _carry(self, source, target, is_answer):
        packets = queue.SimpleQueue()
        threading.Thread(target=self._deliver, args=(packets, target), daemon=True).start()
        with contextlib.suppress(OSError):
            while data := source.recv(PACKET_BYTES):
                with self._turn:
                    start = max(time.monotonic(), self._free_at[is_answer])
                    sent = self._free_at[is_answer] = start + len(data) / BYTES_A_SECOND
                packets.put((sent + ROUND_TRIP_S / 2, data))
        packets.put(None)

    def _deliver(self, packets, target):
        with contextlib.suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for due, data in iter(packets.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)


def visit(context, address):
    """Opens a new tab, and returns it with the milliseconds to each of the watched moments."""
    page = context.new_page()
    page.add_init_script(_WATCH)
    tools = context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")  # as the browser does after half a minute
    tools.send("ServiceWorker.disable")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWED})
    page.goto(address, wait_until="commit")
    time.sleep(2)  # asking the page anything would take its time
    page.wait_for_function("() => Object.keys(reached).length === 3", polling=500)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return page, page.evaluate("reached")


def two_visits(browser, address):
    with browser.new_context(**PHONE) as context:
        page, first = visit(context, address)
        table = Table(page).play("1e", by="finger").settle()
        position = table.position
        page.wait_for_function(READY_FOR_OFFLINE, polling=200)
        page.close()
        page, again = visit(context, address)
        assert Table(page).position == position
    return {"first visit": first, "again": again}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--path", default="/")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    times = defaultdict(lambda: defaultdict(list))
    with contextlib.ExitStack() as stack:
        lines = {}
        for name, checkout in {"release": arguments.release.resolve(), "this": ROOT}.items():
            site = stack.enter_context(serving(checkout))
            site.wait_for_solver()
            lines[name] = stack.enter_context(SlowLine(site))
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        for line in lines.values():  # so that no server is timed on its first page
            with browser.new_context() as context:
                Table.open(context.new_page(), line.site, arguments.path)
        for _ in range(arguments.rounds):
            for name, line in lines.items():
                for which, reached in two_visits(browser, line.url + arguments.path).items():
                    for moment, ms in reached.items():
                        times[which, moment][name].append(ms)
    for (which, moment), taken in times.items():
        release, this = (statistics.median(taken[name]) for name in lines)
        ranges = [f"{min(each):.0f} to {max(each):.0f}" for each in taken.values()]
        print(
            f"{which:12} {moment:9} {this:5.0f} ms ({ranges[1]}), "
            f"{this / release:.0%} of the release's {release:.0f} ({ranges[0]})"
        )


if __name__ == "__main__":
    main()

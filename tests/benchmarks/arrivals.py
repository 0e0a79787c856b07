"""What arriving costs the server, beside an earlier release.

python -m tests.benchmarks.arrivals CHECKOUT [visits] [deals] [crowd] [reviews] [cold]
"""

import argparse
import ctypes
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from itertools import pairwise
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.first_visit import first_visit
from tests.harness import chromium
from tests.harness.site import ROOT, Site
from tests.harness.visitors import RemoteVisitor

VISITS, DEALS, CROWD, REVIEWS = 60, 12, 80, 30
READY_FOR_OFFLINE = """() => navigator.serviceWorker.controller
    && Object.keys(localStorage).filter((key) => key.startsWith("spare:")).length === 5"""


@contextmanager
def serving(checkout, **environment):
    own_python = checkout / ".venv/bin/python"
    program = (own_python if own_python.exists() else sys.executable, checkout / "manage.py")
    with tempfile.TemporaryDirectory() as data:
        environment |= {"EIGHTOFF_DATA_DIR": data, "PYTHONPATH": str(checkout)}
        with Site(program=program, DATABASE_URL="", REDIS_URL="", **environment) as site:
            yield site


def cpu_ms(site):
    """From Linux's clock for the process. psutil's steps of 10 ms would swamp an idle server's."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(site.process.pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value) * 1000


def solver_ms(site):
    """The part of that which went to threads that yield to play."""
    total = 0
    for thread in psutil.Process(site.process.pid).threads():
        with suppress(ProcessLookupError):
            if os.getpriority(os.PRIO_PROCESS, thread.id) > os.getpriority(os.PRIO_PROCESS, 0):
                total += thread.user_time + thread.system_time
    return total * 1000


def ticking_ms(sites):
    """The CPU that each server uses in a second with no visitors."""
    for site in sites:
        cpu_ms_at_rest(site)
    before = {site: cpu_ms(site) for site in sites}
    time.sleep(10)
    return {site: (cpu_ms(site) - before[site]) / 10 for site in sites}


def cpu_ms_at_rest(site):
    """Once the server has done all that it put off, such as refilling its stock."""
    before = -100
    while (now := cpu_ms(site)) - before > 10:
        before = now
        time.sleep(1.5)
    return now


@cache
def plays_offline(site):
    """Release 1.0.0 does not."""
    return RemoteVisitor(site).get("/service-worker.js").status_code == 200


def visit(browser, site):
    """A new profile, until it is ready for offline play. Returns what it needed to be playable."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        sizes = first_visit(page, site)
        if plays_offline(site):
            while not page.evaluate(READY_FOR_OFFLINE):
                page.wait_for_timeout(100)
        return sizes


def visits(sites):
    """The sites take turns, so that a drift in the machine's speed falls on all alike."""
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for _ in range(2):
            sizes = {site: visit(browser, site) for site in sites}
        tick, started = ticking_ms(sites), time.monotonic()
        before = {site: (cpu_ms(site), solver_ms(site)) for site in sites}
        readings = {site: [] for site in sites}
        for _ in range(VISITS):
            for site in sites:
                readings[site].append(cpu_ms(site))
                visit(browser, site)
    for site in sites:
        whole = cpu_ms_at_rest(site) - before[site][0] - tick[site] * (time.monotonic() - started)
        searching = solver_ms(site) - before[site][1]
        # One long search, or a poor guess at the idle cost, moves the mean by several percent.
        turns = [after - before for before, after in pairwise(readings[site])]
        yield (
            f"{whole / VISITS:.1f} ms of CPU a visit, {searching / VISITS:.1f} of them the "
            f"solver's; a median turn, idling included, {statistics.median(turns):.1f} ms; "
            f"{sum(sizes[site].values()):,} bytes in {len(sizes[site])} responses"
        )


def deals(site):
    """Each sort is asked for once beforehand, so that the stock knows the demand."""
    visitor, costs = RemoteVisitor(site), []
    for name, order in {
        "known": {"deal": 1},
        "any": {},
        "expert": {"difficulty": "expert"},
    }.items():
        for _ in range(DEALS):
            visitor.deal(**order)
        before = cpu_ms_at_rest(site)
        for _ in range(DEALS):
            visitor.deal(**order)
        waited, whole = cpu_ms(site) - before, cpu_ms_at_rest(site) - before
        costs.append(f"{name} {waited / DEALS:.0f} ms ({whole / DEALS:.0f} with idle work)")
    return f"CPU a deal: {', '.join(costs)}"


def together(work, visitors):
    with ThreadPoolExecutor(len(visitors)) as threads:
        return list(threads.map(work, visitors))


def crowd(site):
    player, *others = (RemoteVisitor(site) for _ in range(1 + CROWD))
    player.deal(deal=1)
    order = {"difficulty": "expert", "any_card": True}
    games = together(lambda each: each.post("/api/games", order).json()["game"], others)
    dealt = [game["deal"] for game in games if game]
    started, before = time.monotonic(), cpu_ms(site)
    error = player.attempt("hint")["error"]
    hint = f"{time.monotonic() - started:.2f} s and {cpu_ms(site) - before:.0f} ms of CPU"
    outcome = f"is refused as {error['code']}" if error else "comes"
    served = f"{len(dealt)} of {CROWD} are dealt {len(set(dealt))} different deals"
    return f"{served}; the next hint {outcome} after {hint}"


def reviews(site):
    visitors = [RemoteVisitor(site) for _ in range(REVIEWS)]
    for number, visitor in enumerate(visitors, 1):
        visitor.play(next(iter(visitor.deal(deal=number)["legal"])))
        visitor.do("resign")

    def review(visitor):
        while (status := visitor.get(f"/api/games/{visitor.game['id']}/review").status_code) == 202:
            time.sleep(1)
        return status

    statuses = Counter(together(review, visitors))
    return f"{statuses[200]} of {REVIEWS} arrive, and {statuses[429]} are told to try again"


def cold(checkout):
    with (
        tempfile.TemporaryDirectory() as cache,
        serving(checkout, EIGHTOFF_CACHE_DIR=cache) as site,
    ):
        visitor, started = RemoteVisitor(site), time.monotonic()
        reply = visitor.post("/api/games", {"daily": datetime.now(UTC).date().isoformat()})
        return f"Start is answered {reply.status_code} after {time.monotonic() - started:.2f} s"


def main():
    on_a_warm_site = {each.__name__: each for each in (visits, deals, crowd, reviews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("parts", nargs="*", default=[*on_a_warm_site, "cold"])
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*on_a_warm_site, "cold"}:
        parser.error(f"There is no part called {min(unknown)}.")
    checkouts = {"release": arguments.release.resolve(), "this": ROOT}
    if warm_parts := [part for part in arguments.parts if part != "cold"]:
        with ExitStack() as stack:
            sites = [stack.enter_context(serving(checkout)) for checkout in checkouts.values()]
            for site in sites:
                site.wait_for_solver()
            for part in warm_parts:
                results = visits(sites) if part == "visits" else map(on_a_warm_site[part], sites)
                report(part, checkouts, results)
    if "cold" in arguments.parts:
        report("cold", checkouts, map(cold, checkouts.values()))


def report(part, names, results):
    for name, result in zip(names, results, strict=True):
        print(f"{part:8} {name:8} {result}", flush=True)


if __name__ == "__main__":
    main()

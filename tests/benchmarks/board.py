"""The board's frame times, its delay from input to animation, and the bytes of a first visit.

python -m tests.benchmarks.board [--slowdown N]
"""

import argparse
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser.first_visit import first_visit
from tests.browser.network import Network
from tests.browser.table import Table
from tests.harness import chromium
from tests.harness.reference import WINS
from tests.harness.site import Site

SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
MOVES = WINS[0]["moves"].split()
BEFORE_FINISH = 70
STILL = "!document.querySelector('.flying, .wheeling')"

# Frames count only while a card moves. An input is timed up to its first frame.
RECORDER = """
window.frameTimes = [];
window.inputs = [];
let last = 0;
requestAnimationFrame(function tick(now) {
    const moving = document.querySelector(".flying, .wheeling");
    if (moving && last) frameTimes.push(now - last);
    last = moving ? now : 0;
    requestAnimationFrame(tick);
});
addEventListener("pointerup", ({ timeStamp }) => {
    const handled = performance.now() - timeStamp;
    requestAnimationFrame(() => inputs.push({
        handled, frame: performance.now() - timeStamp, moving: !!document.querySelector(".flying"),
    }));
});
"""


def wait_for(page, condition):
    """Asks seldom, so that asking costs no frames."""
    page.wait_for_function(f"() => !!({condition})", polling=100)


def report_frames(page, name):
    times = page.evaluate("frameTimes.splice(0)")
    late = sum(time > 25 for time in times)
    print(f"  {name}: {1000 * len(times) / sum(times):.0f} fps, {late} of {len(times)} frames late")


def report_inputs(page):
    inputs = page.evaluate("inputs.splice(0)")
    for key, name in [("handled", "input to animation set up"), ("frame", "input to its frame")]:
        times = [each[key] for each in inputs]
        print(f"  {name}: median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms")
    print(f"  moving in the first frame: {sum(each['moving'] for each in inputs)} of {len(inputs)}")


def measure(page, site, slowdown):
    network = Network(page)
    page.add_init_script(RECORDER)
    screen = page.context.new_cdp_session(page)
    screen.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    table = Table.open(page, site, "/deal/1", autoplay=False)
    network.spoil(delay=300)
    for move in MOVES[:BEFORE_FINISH]:
        table.play(move)
        wait_for(page, STILL)
    report_frames(page, "moves, with 300 ms of network delay")
    report_inputs(page)
    table.settle()
    page.keyboard.press("w")
    wait_for(page, "!document.querySelector('#ending').hidden")
    report_frames(page, "autoplay")
    wait_for(page, "document.querySelector('.wheeling')")
    wait_for(page, STILL)
    report_frames(page, "win")
    table.press("New game")
    page.keyboard.press("Enter")
    wait_for(page, "document.querySelector('#ending').hidden")
    wait_for(page, STILL)
    report_frames(page, "deal")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=1, help="how many times slower a CPU")
    slowdown = parser.parse_args().slowdown
    with Site() as site, sync_playwright() as playwright:
        site.wait_for_solver()
        browser = chromium.launch(playwright)
        with browser.new_context() as context:
            sizes = first_visit(context.new_page(), site)
        print(f"first visit: {sum(sizes.values()):,} bytes in {len(sizes)} responses")
        for name, screen in SCREENS.items():
            print(name)
            with browser.new_context(**screen) as context:
                measure(context.new_page(), site, slowdown)
        browser.close()


if __name__ == "__main__":
    main()

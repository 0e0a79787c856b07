"""What a newcomer downloads before they can play."""

from collections import Counter

from tests.browser.table import Table

_NOTE_WHEN_PLAYABLE = """new MutationObserver(() => (window.playableAt ??= Date.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-game"] })"""
_FIRST_PAINT_MS = 500  # the icons and the suits' font are asked for as the table is drawn


def first_visit(page, site):
    """Bytes received from each address, headers included. The page must be in a new profile.

    What the page fetches later, to be ready for play offline, is left out.
    """
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.add_init_script(_NOTE_WHEN_PLAYABLE)
    Table.open(page, site, "/").rest()
    page.wait_for_load_state("networkidle")
    deadline = page.evaluate("playableAt") + _FIRST_PAINT_MS
    received = Counter()
    for request in requests:
        if request.timing["startTime"] <= deadline:
            sizes = request.sizes()
            received[request.url] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    return received

"""What a newcomer downloads before they can play."""

from collections import Counter

from tests.browser.table import Table


def first_visit(page, site):
    """Bytes received from each address, headers included. The page must be in a new profile."""
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    Table.open(page, site, "/").rest()
    page.wait_for_load_state("networkidle")
    received = Counter()
    for request in requests:
        sizes = request.sizes()
        received[request.url] += sizes["responseHeadersSize"] + sizes["responseBodySize"]
    return received

"""Browser tests drive a real server and never use the ORM: seed data with `site.shell`."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness import chromium
from tests.harness.services import two_processes

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}

# A service worker would fetch the whole site for each new profile, and hide requests from `route`.
_PROFILE = {**DESKTOP, "timezone_id": "UTC", "service_workers": "block"}
_AXE = files("axe_playwright_python") / "axe.min.js"
# Describing and returning all that passed would take most of the time.
_RUN_AXE = """async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    return (await axe.run(options)).violations;
}"""

expect.set_options(timeout=60_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            pytest.skip("NOT RUN: Chromium is not installed.")
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a new profile. A script error or CSP violation in it fails the test.

    Keywords go to Playwright's `new_context`, such as `service_workers="allow"`.
    """
    contexts, problems = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def open_page(**options):
        context = browser.new_context(**_PROFILE | options)
        context.set_default_timeout(60_000)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("console", note_violation)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(params=["one process", "two processes"])
def servers(request):
    """Two addresses of one site. With two processes, they share PostgreSQL and Redis."""
    if request.param == "one process":
        yield [request.getfixturevalue("site")] * 2
        return
    with two_processes() as sites:
        yield sites


@pytest.fixture
def axe():
    """Returns a page's accessibility violations, as it stands, in a readable form."""

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(_AXE.read_text())
        return [
            (rule["id"], node["target"], node["failureSummary"])
            for rule in page.evaluate(_RUN_AXE)
            for node in rule["nodes"]
        ]

    return violations

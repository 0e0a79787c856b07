"""Finding a browser for the tests."""

import shutil
from pathlib import Path

# The headless shell is the same engine without the browser's own windows, which cost more to open
# than most tests do to run.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find(playwright):
    """Chromium on PATH, or else the one that Playwright installed, or else None."""
    candidates = [*map(shutil.which, _NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=list(_QUIET))


if __name__ == "__main__" and not any(map(shutil.which, _NAMES)):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        raise SystemExit(0 if find(playwright) else 1)

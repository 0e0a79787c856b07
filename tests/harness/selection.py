"""Which tests run, in what order, and on how many workers. See docs/programmer/testing.md."""

import os
import sys
from pathlib import Path

import pytest

from eightoff_site.ops.stack_room import with_stack_room

_TESTS = Path(__file__).parents[1]
_BROWSER_TESTS = _TESTS / "browser"
# Each test here is quick, but nearly each plays a whole game first.
_SLOW_IN_SUM = [
    _TESTS / name
    for name in (
        "accounts/test_merging.py",
        "analysis/test_findings.py",
        "daily/test_spoilers.py",
        "moderation",
    )
]
_SERVERS = {"site", "own_site"}


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    """Tests start deep in pytest's calls, where the lack of room costs a quarter of their time."""
    rest = config.pluginmanager.subset_hook_caller("pytest_cmdline_main", [sys.modules[__name__]])
    return with_stack_room(rest, config=config)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for mark in _marks(item):
            item.add_marker(mark)
        if any(map(item.path.is_relative_to, _SLOW_IN_SUM)):
            item.add_marker("slow")
    yield
    items.sort(key=_turn)


def _marks(item):
    fixtures = set(getattr(item, "fixturenames", ()))
    if "browser" in fixtures or item.path.is_relative_to(_BROWSER_TESTS):
        return ["browser", "slow"]
    if fixtures & _SERVERS:
        return ["database", "slow"]
    if "django_db_setup" in fixtures or item.get_closest_marker("django_db"):
        return ["database"]
    return ["slow"] if hasattr(getattr(item, "module", None), "Site") else []


def _turn(item):
    # Playwright keeps an event loop running on this thread, and Django refuses to query beside one.
    if item.get_closest_marker("browser"):
        return 2
    # These mostly wait, which costs nothing while other workers have plenty to do.
    return 0 if item.get_closest_marker("waits") else 1


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers(config):
    """No workers for one file. Otherwise one more than the cores, as tests wait on servers."""
    files = {Path(argument.partition("::")[0]) for argument in config.args}
    if len(files) == 1 and files.pop().is_file():
        return 0
    return min((os.cpu_count() or 1) + 1, 8)


def pytest_addoption(parser):
    parser.addoption(
        "--list-skipped",
        type=Path,
        metavar="FILE",
        help="Write the skipped tests to FILE, so that `pytest @FILE` can run them later.",
    )


def pytest_terminal_summary(terminalreporter, config):
    if file := config.getoption("list_skipped"):
        skipped = terminalreporter.stats.get("skipped", [])
        file.write_text("".join(f"{report.nodeid}\n" for report in skipped))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    """CI must run every test. It may skip one only to run it later, or on the other database."""
    report = yield
    must_run = os.environ.get("CI") and not item.config.getoption("list_skipped")
    if must_run and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if "SQLite" not in reason and "PostgreSQL" not in reason:
            report.outcome, report.longrepr = "failed", f"CI may not skip a test. {reason}"
    return report

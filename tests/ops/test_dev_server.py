"""`serve --dev`, on a copy of the checkout that the tests edit."""

import shutil
import sys

import httpx
import pytest
from django.core.management import CommandError, call_command

from tests.harness.site import ROOT, Site, eventually


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    # Not `games`, as the solver would be compiled again for its new place.
    for name in ("eightoff_site", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "manage.py", folder)
    return folder


@pytest.fixture(scope="module")
def dev_site(checkout):
    with Site("--dev", program=(sys.executable, checkout / "manage.py")) as site:
        yield site


def get(site, path):
    return httpx.get(site.url + path, trust_env=False, timeout=120)


def append(file, text):
    file.write_text(file.read_text() + text)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["css/tokens.css", "js/dom.js"])
def test_an_edited_static_file_is_served_at_once_and_kept_nowhere(dev_site, checkout, name):
    assert get(dev_site, f"/static/{name}").headers["cache-control"] == "no-store"
    append(checkout / "static" / name, "/* edited */")
    assert get(dev_site, f"/static/{name}").text == (checkout / "static" / name).read_text()
    assert '"/static/js/play/main.js"' in get(dev_site, "/").text
    assert "fetch" not in get(dev_site, "/service-worker.js").text


@pytest.mark.slow
def test_an_edit_to_a_cached_part_of_a_template_shows(dev_site, checkout):
    paths = ("/", "/offline/table")
    assert not any("An edit" in get(dev_site, path).text for path in paths)
    append(checkout / "templates/play/menu.html", "An edit")
    eventually(lambda: all("An edit" in get(dev_site, path).text for path in paths), 180)


@pytest.mark.slow
def test_edited_python_runs_after_a_slip_and_shows_its_traceback(dev_site, checkout):
    urls = checkout / "eightoff_site/urls.py"
    source = urls.read_text()
    append(urls, "(")
    eventually(lambda: "SyntaxError" in dev_site.log, 180)
    urls.write_text(f'{source}\nurlpatterns.insert(0, path("broken", lambda request: 1 / 0))\n')
    eventually(lambda: "ZeroDivisionError" in get(dev_site, "/broken").text, 180)
    assert dev_site.stop() == 0


@pytest.mark.parametrize(
    ("options", "public", "cause"),
    [
        ({"host": "0.0.0.0"}, "", "loopback only"),
        ({"host": ""}, "", "loopback only"),
        ({"workers": 2}, "", "one process"),
        ({}, "https://eightoff.example.org", "EIGHTOFF_URL"),
    ],
)
def test_it_refuses_to_be_reached_from_elsewhere(settings, monkeypatch, options, public, cause):
    monkeypatch.setattr("eightoff_site.ops.server.listen", lambda *_: pytest.fail("It listened."))
    settings.PUBLIC_ORIGIN = public
    with pytest.raises(CommandError, match=cause):
        call_command("serve", dev=True, **options)

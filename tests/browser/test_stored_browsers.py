"""Moves that a release left waiting in a browser reach the site once it is upgraded."""

import json

import pytest

from tests.browser.test_play_offline import kept
from tests.harness.site import eventually
from tests.releases.stored import RELEASES, seen_in, site_of

WITH_A_BROWSER = [release for release in RELEASES if (release / "browser.json").exists()]


@pytest.mark.parametrize("release", WITH_A_BROWSER, ids=lambda folder: folder.name)
def test_every_move_that_waited_is_stored(release, page, tmp_path):
    left = json.loads((release / "browser.json").read_text())
    with site_of(release, tmp_path) as site:
        page.context.clock.set_system_time(seen_in(release)["at"])
        page.context.add_cookies(
            [
                {"name": name, "value": text, "url": site.url}
                for name, text in left["cookies"].items()
            ]
        )
        page.goto(f"{site.url}/robots.txt")
        page.evaluate("(stored) => { Object.assign(localStorage, stored); }", left["storage"])
        assert kept(page, "move:")
        page.goto(site.url)
        eventually(lambda: not kept(page, "move:"))
        for game, outcome in left["games"].items():
            stored = page.context.request.get(f"{site.url}/api/games/{game}").json()["game"]
            assert [stored["ending"], stored["moves"]] == outcome

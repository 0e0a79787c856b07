"""Word of new results, on a real server."""

import pytest

from tests.harness.visitors import receive, signed_up


@pytest.mark.parametrize("page", ["ladder", "club"])
def test_a_result_nudges_the_pages_that_list_rungs(site, page):
    climber = signed_up(site)
    club = climber.submit("/clubs", name="Climbers").headers["Location"]
    path = {"ladder": "/ladder", "club": club}[page]
    climber.deal(ladder=True)
    assert f'data-live-socket="/ws{path}"' in climber.get(path).text
    with climber.connect(f"/ws{path}") as socket:
        assert receive(socket) == {"type": "changed"}
        climber.do("resign")
        assert receive(socket) == {"type": "changed"}

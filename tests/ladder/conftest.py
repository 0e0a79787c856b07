import pytest

from games.play import par


@pytest.fixture(autouse=True)
def _lines_are_found_only_when_needed(monkeypatch):
    """Outside a server a queued search is made on the spot, and most of these games need none."""
    monkeypatch.setattr(par, "solve_soon", lambda *_, **__: None)

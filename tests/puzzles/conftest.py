import pytest

from games.puzzles import stock


@pytest.fixture
def few_puzzles(monkeypatch):
    """A site that ships only the first 24, since storing them all takes longer than most tests."""
    drafts = stock.shipped()[:24]
    monkeypatch.setattr(stock, "shipped", lambda: drafts)
    stock._last_shipped.cache_clear()
    yield drafts
    stock._last_shipped.cache_clear()

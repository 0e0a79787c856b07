import pytest

from games.core.excerpts import excerpt
from games.core.names import PublicName
from games.core.results import Row, Table


def table_of(size, you):
    name = PublicName("anonymous")
    return Table((), [Row(rank, name, (), is_you=rank == you) for rank in range(1, size + 1)])


@pytest.mark.parametrize(
    ("size", "query", "ranks", "whole_url"),
    [
        (10, "", range(1, 11), None),
        (30, "week=1&all=ladder", [*range(1, 11), 25], "?week=1&all=daily#daily"),
        (30, "all=daily", range(1, 31), None),
    ],
)
def test_a_long_table_shows_its_top_and_the_viewer_until_asked(rf, size, query, ranks, whole_url):
    shown = excerpt(rf.get(f"/?{query}"), table_of(size, you=25), "daily")
    assert [row.rank for row in shown["table"].rows] == list(ranks)
    assert shown.get("whole_url") == whole_url

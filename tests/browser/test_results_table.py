"""The table of results that every contest shares, on the narrowest phone."""

from itertools import combinations

from tests.browser.test_play_fit import boxes, overlap

NAMES = ["Bo", "Maximiliane", "Oma Hildegard Schwarzenberger", "W" * 30]
_RENDER = f"""
from django.template.loader import render_to_string
from django.utils import translation
from games.core.names import PublicName
from games.core.results import Link, Row, Table

translation.activate("de")
columns = [translation.gettext(each) for each in ("Moves", "Undos", "Time")]
link = Link("/", "Review")
rows = [
    Row(10, PublicName("guest", name), [104, 12, "1:12:37"], name == "Bo", note, link)
    for name in {NAMES}
    for note in ("", translation.gettext("Not ranked"))
]
print(render_to_string("partials/results.html", {{"table": Table(columns, rows)}}))
"""
# How many lines each word of each name is on.
_WORDS = """(names) => names.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\\S+/g)].map((word) => {
        const range = document.createRange();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    }))"""
_FIGURES = """(cells) => cells.map((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().toJSON();
})"""


def test_german_results_fit_320_px_with_no_name_broken_or_over_a_figure(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568}, locale="de")
    page.goto(f"{site.url}/ladder")
    panel = page.locator(".results")
    panel.evaluate("(panel, table) => panel.innerHTML = table", site.shell(_RENDER))

    ((table,), (room,)) = boxes(page, ".results-table"), boxes(page, ".results")
    assert table["right"] <= room["right"] <= 320
    names = panel.locator("bdi")
    assert set(names.evaluate_all(_WORDS)) == {1}
    is_cut = "(all) => all.map((name) => name.scrollWidth > name.clientWidth)"
    assert names.evaluate_all(is_cut) == [False] * 6 + [True] * 2
    parts = boxes(page, ".results bdi") + panel.locator("td.number").evaluate_all(_FIGURES)
    assert not [pair for pair in combinations(parts, 2) if overlap(*pair)]

import itertools
import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser import boards
from tests.browser.table import Table
from tests.browser.test_site import module_url

LAY_OUT = """async ([url, width, aspect, visible]) => {
    const {cardFace} = await import(url);
    const cards = [..."CDHS"].flatMap(suit => [..."A23456789TJQK"].map(rank => {
        const card = Object.assign(document.createElement("div"), {className: "card"});
        card.dataset.card = rank + suit;
        card.style.setProperty("--card-w", `${width}px`);
        card.style.setProperty("--card-h", `${width * aspect}px`);
        if (visible) card.style.setProperty("--visible", `${visible}px`);
        card.append(cardFace(rank + suit));
        return card;
    }));
    document.querySelector("main").replaceChildren(...cards);
    return parseFloat(getComputedStyle(cards[0]).getPropertyValue("--strip"));
}"""
INDEX_BOXES = """cards => cards.map(card =>
  [...card.querySelectorAll(".face-index *")].map(mark => {
    const outer = card.getBoundingClientRect(), inner = mark.getBoundingClientRect();
    return {left: inner.left - outer.left, right: inner.right - outer.left,
            top: inner.top - outer.top, bottom: inner.bottom - outer.top, height: inner.height};
}))"""

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
}
TO_XYZ = [(0.434, 0.376, 0.190), (0.2126, 0.7152, 0.0722), (0.018, 0.109, 0.873)]  # white is 1


def lay_out(page, site, width, aspect=1.4, visible=None):
    page.goto(f"{site.url}/rules")
    return page.evaluate(LAY_OUT, [module_url(page, "deck/faces"), width, aspect, visible])


def colour(page, selector, name):
    text = page.eval_on_selector(selector, f"element => getComputedStyle(element).{name}")
    channels = [int(channel) / 255 for channel in re.findall(r"\d+", text)]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def transform(matrix, vector):
    return [max(0, sum(a * b for a, b in zip(row, vector, strict=True))) for row in matrix]


def lab(rgb):
    x, y, z = (
        v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in transform(TO_XYZ, rgb)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize(
    ("width", "aspect", "visible"),
    [(40, 1.6, None), (40, 1.4, 15), (70, 1.15, 15), (180, 1.4, None)],
)
def test_rank_and_suit_lie_side_by_side_in_the_strip(site, page, width, aspect, visible):
    strip = lay_out(page, site, width, aspect, visible)
    assert 0.3 * width <= strip + 0.01 <= 0.53 * width
    for rank, suit in page.eval_on_selector_all(".card", INDEX_BOXES):
        assert 4 < rank["left"] < rank["right"] < suit["left"] < suit["right"] < width - 3
        assert rank["top"] >= (3 if visible else 4)
        assert max(rank["bottom"], suit["bottom"]) <= (visible or strip)
        assert min(rank["height"], suit["height"]) >= 10


def rank_heights(page, within=".board"):
    """As drawn, without the width of the stroke."""
    ranks = page.locator(f"{within} .face-rank")
    return ranks.evaluate_all("(all) => all.map((rank) => rank.getBoundingClientRect().height)")


def test_large_print_is_28_px_on_a_tablet_on_every_card_of_the_tallest_column(site, new_page):
    page = new_page(viewport={"width": 820, "height": 1180}, reduced_motion="reduce")
    table = Table.deal(page, site, board=boards.LONGEST_COLUMN, autoplay=False)
    assert 22 <= min(rank_heights(page, '[data-pile="2"]')) < 28

    page.keyboard.press("s")
    usual = rank_heights(page, "#preview")
    page.get_by_role("switch", name="Large print").check()
    assert min(rank_heights(page, "#preview")) > 1.3 * max(usual)
    assert min(rank_heights(page)) >= 28
    column = page.locator('[data-pile="1"] .card')
    tops = [card.bounding_box()["y"] for card in column.all()]
    strip = min(below - above for above, below in itertools.pairwise(tops))
    for rank, suit in column.evaluate_all(INDEX_BOXES)[:-1]:
        assert 0 < rank["left"] < rank["right"] < suit["left"] < suit["right"] < 94
        assert max(rank["bottom"], suit["bottom"]) <= strip

    page.set_viewport_size({"width": 820, "height": 1024})  # with the browser's own bars
    expect(page.locator("#board")).not_to_have_css("--card-w", "94px")
    assert min(rank_heights(page)) >= 28
    expect(column.last.locator(".face-rank")).to_be_in_viewport(ratio=1)

    for path in "/analysis", "/learn":
        page.goto(site.url + path)
        table.card("KS").wait_for(state="attached")
        assert min(rank_heights(page)) >= 28, path


def contrast(one, other):
    darker, lighter = sorted(transform(TO_XYZ, each)[1] + 0.05 for each in (one, other))
    return lighter / darker


def test_words_marks_and_cards_stand_out_on_every_table_colour(site, page):
    Table.open(page, site).press("Settings")
    least = {"on-felt": 4.5, "on-felt-muted": 4.5, "gold": 4.5, "paper": 4.5, "felt-line": 3}
    least |= {"highlight-target": 3, "highlight-kin": 3, "highlight-refused": 3}

    def token(name):
        page.locator("#preview").evaluate(f"(felt) => felt.style.color = 'var(--{name})'")
        return tuple(colour(page, "#preview", "color"))

    felts = set()
    for theme in "Light", "Dark":
        page.get_by_role("radio", name=theme).check()
        for swatch in page.locator("[name=felt]").all():
            swatch.check()
            felt, deep = token("felt"), token("felt-deep")
            felts.add(felt)
            for name, ratio in least.items():
                ink = token(name)
                assert min(contrast(ink, felt), contrast(ink, deep)) >= ratio, (theme, name)
    assert len(felts) == 8


def test_a_large_card_has_as_many_pips_as_its_rank(site, page):
    lay_out(page, site, 100)
    for count, rank in enumerate("23456789T", start=2):
        assert page.locator(f"[data-card='{rank}S'] .face-art path:visible").count() == count


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_four_colours_read_on_paper_and_stay_apart_for_the_colour_blind(site, new_page, theme):
    page = new_page(color_scheme=theme)
    lay_out(page, site, 40)
    page.evaluate("document.documentElement.dataset.deck = 'four'")
    paper = transform(TO_XYZ, colour(page, ".card", "backgroundColor"))[1]
    inks = [colour(page, f".suit-{suit}", "color") for suit in "CDHS"]
    assert all((paper + 0.05) / (transform(TO_XYZ, ink)[1] + 0.05) >= 4.5 for ink in inks)
    for vision, matrix in VISION.items():
        seen = [lab(transform(matrix, ink)) for ink in inks]
        assert min(math.dist(*two) for two in itertools.combinations(seen, 2)) >= 25, vision

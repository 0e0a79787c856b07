"""Makes the ranks and suits of link previews from the deck's: python scripts/picture_glyphs.py

They lie in one row of squares, in the engine's order, white on black.
"""

import re
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL import Image, ImageDraw

from games.engine.cards import RANKS, SUITS
from games.play.picture import GLYPHS

SOURCE = Path(__file__).resolve().parents[1] / "static/js/deck/glyphs.js"
UNITS = 24  # the side of a square, in the outlines' own units
SIDE = 96  # and in pixels
OVERSIZE = 8  # it is drawn this much larger and then shrunk, which smooths its edges
SCALE = SIDE * OVERSIZE / UNITS
STROKE = 3.1  # as in cards.css
RANK_CENTRE = (6.2, 9)

Point = tuple[float, float]


class Points(BasePen):  # type: ignore[misc]
    """An outline as closely spaced points, in pixels."""

    def __init__(self, outline: str, centre: Point) -> None:
        super().__init__()
        self.centre = centre
        self.points: list[Point] = []
        parse_path(outline, self)

    def _moveTo(self, point: Point) -> None:
        pass

    def _lineTo(self, end: Point) -> None:
        self._curveToOne(self._getCurrentPoint(), end, end)

    def _curveToOne(self, *controls: Point) -> None:
        xs, ys = zip(self._getCurrentPoint(), *controls, strict=True)
        for t in (step / 400 for step in range(401)):
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            x, y = (sum(w * v for w, v in zip(weights, vs, strict=True)) for vs in (xs, ys))
            x, y = x - self.centre[0] + UNITS / 2, y - self.centre[1] + UNITS / 2
            self.points.append((x * SCALE, y * SCALE))

    def _closePath(self) -> None:
        pass


def outlines(name: str) -> dict[str, str]:
    table = SOURCE.read_text().partition(f"export const {name}")[2].partition("}")[0]
    return dict(re.findall(r'(\w): "(.+)"', table))


def glyph(key: str) -> Image.Image:
    """A rank is a stroke, and a suit is filled."""
    image = Image.new("L", (SIDE * OVERSIZE, SIDE * OVERSIZE))
    pen = ImageDraw.Draw(image)
    if key in SUITS:
        pen.polygon(Points(outlines("SUITS")[key], (0, 0)).points, fill=255)
    else:
        for point in Points(outlines("RANKS")[key], RANK_CENTRE).points:
            pen.circle(point, STROKE * SCALE / 2, fill=255)
    return image.reduce(OVERSIZE)


def main() -> None:
    keys = RANKS + SUITS
    sheet = Image.new("L", (SIDE * len(keys), SIDE))
    for place, key in enumerate(keys):
        sheet.paste(glyph(key), (place * SIDE, 0))
    sheet.save(GLYPHS, optimize=True)


if __name__ == "__main__":
    main()

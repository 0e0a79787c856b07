"""Makes static/fonts/suits.woff2 from the deck's suit outlines: python scripts/suit_font.py"""

import re
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path

STATIC = Path(__file__).resolve().parents[1] / "static"
SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

# In thousandths of an em. An outline is about 20 units square, centred on its origin.
WIDTH = 900
SCALE = 39
MIDDLE = 350  # half way up a capital letter


def glyph(outline: str) -> Any:
    pen = T2CharStringPen(WIDTH, None)
    parse_path(outline, TransformPen(pen, (SCALE, 0, 0, -SCALE, WIDTH / 2, MIDDLE)))
    return pen.getCharString()


def main() -> None:
    source = (STATIC / "js/deck/glyphs.js").read_text()
    suits = source.partition("export const SUITS")[2].partition("}")[0]
    outlines = {".notdef": "", **dict(re.findall(r'(\w): "(.+)"', suits))}

    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(symbol): suit for suit, symbol in SYMBOLS.items()})
    builder.setupCFF("Suits", {}, {name: glyph(path) for name, path in outlines.items()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (WIDTH, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Suits", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=800, usWinDescent=200, fsType=0)
    builder.setupPost()
    builder.font.flavor = "woff2"
    builder.save(STATIC / "fonts/suits.woff2")


if __name__ == "__main__":
    main()

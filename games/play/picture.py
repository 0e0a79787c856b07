"""A position as a PNG, for chat apps. Import this only when needed, since it loads Pillow."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from games.core.previews import PICTURE_SIZE
from games.engine import Card, Position
from games.engine.cards import RANKS, SUITS

GLYPHS = Path(__file__).with_name("picture_glyphs.png")  # see scripts/picture_glyphs.py

_FELT, _WELL, _PAPER, _EDGE = "#1d624f", "#185242", "#fffdf7", "#9aa59d"
_INKS = {"C": "#1a1e24", "D": "#bd1f26", "H": "#bd1f26", "S": "#1a1e24"}
_CARD_WIDTH, _CARD_HEIGHT = 124, 150
_LEFT, _TOP, _ACROSS = 41, 22, 142
_COLUMNS_TOP = 192
_STEP = 53  # down a column, unless it is too long for that
_INDEX, _PIP = 46, 84  # the sides of the small rank and suit, and of the large suit


@lru_cache(128)
def png_of(position: Position) -> bytes:
    """The cells above the columns. Cards that are home are left out."""
    image = Image.new("RGB", PICTURE_SIZE, _FELT)

    def lay(card: Card | None, pile: int, top: int) -> None:
        face = _blank(_WELL, _WELL) if card is None else _face(card)
        image.paste(face, (_LEFT + pile * _ACROSS, top), face)

    for pile, card in enumerate(position.cells):
        lay(card, pile, _TOP)
    for pile, column in enumerate(position.columns):
        # A long column gives up its last card's lower part before it squeezes the others.
        room = image.height - _COLUMNS_TOP - _STEP
        step = min(_STEP, room // max(len(column) - 1, 1))
        for row, card in enumerate(column or (None,)):
            lay(card, pile, _COLUMNS_TOP + row * step)
    file = BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _face(card: Card) -> Image.Image:
    face, ink = _blank(_PAPER, _EDGE).copy(), _INKS[SUITS[card.suit]]
    suit = len(RANKS) + card.suit
    face.paste(ink, (8, 5), _glyph(card.rank - 1, _INDEX))
    face.paste(ink, (_CARD_WIDTH - _INDEX - 8, 5), _glyph(suit, _INDEX))
    face.paste(ink, ((_CARD_WIDTH - _PIP) // 2, _STEP + 4), _glyph(suit, _PIP))
    return face


@cache
def _blank(fill: str, edge: str) -> Image.Image:
    """Drawn large and shrunk, which smooths its corners."""
    large = Image.new("RGBA", (_CARD_WIDTH * 4, _CARD_HEIGHT * 4))
    corners = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(corners, 44, fill, edge, width=6)
    return large.reduce(4)


@cache
def _glyph(place: int, side: int) -> Image.Image:
    with Image.open(GLYPHS) as sheet:
        square = sheet.crop((place * sheet.height, 0, (place + 1) * sheet.height, sheet.height))
    return square.resize((side, side), Image.Resampling.LANCZOS)

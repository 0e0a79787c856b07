"""A whole game in the two engines that the other browser tests do not use."""

import base64

import pytest

from tests.browser.table import Table
from tests.harness import webdriver
from tests.harness.site import eventually
from tests.history.scripts import AT_PAR

# The colours that a screenshot has inside an element, at every third pixel each way.
PIXELS = """async ([picture, selector]) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const [across, down] = [Math.floor(width / 3), Math.floor(height / 3)];
    const canvas = new OffscreenCanvas(across, down).getContext("2d");
    canvas.imageSmoothingEnabled = false;
    const source = [x, y, width, height].map((length) => length * devicePixelRatio);
    canvas.drawImage(image, ...source, 0, 0, across, down);
    return canvas.getImageData(0, 0, across, down).data.join();
}"""
COLOURS = {
    "green": lambda red, green, blue: green > red + 20 and green > blue,
    "white": lambda *channels: min(channels) > 200,
    "red": lambda red, green, blue: red > 2 * max(green, blue, 60),
    "black": lambda *channels: max(channels) < 70,
}
SETTLED = "() => document.querySelector('#table')?.dataset.unanswered === '0'"
AT_REST = "() => !document.querySelector('.board').getAnimations({ subtree: true }).length"
HOW_IT_WAS_READ = """() => [
    !!document.querySelector("link[rel=modulepreload]"),
    document.compatMode,
    document.documentElement.lang,
]"""
ENDING = """() => {
    const ending = document.querySelector("#ending");
    return ending.checkVisibility() ? ending.innerText : "";
}"""


def colours(page, picture, selector):
    """The share of the element that is painted in each colour."""
    text = page.evaluate(PIXELS, [base64.b64encode(picture).decode(), selector])
    data = [int(channel) for channel in text.split(",")]
    pixels = list(zip(data[0::4], data[1::4], data[2::4], strict=True))
    return {name: sum(fits(*rgb) for rgb in pixels) / len(pixels) for name, fits in COLOURS.items()}


def assert_painted(page, picture):
    assert colours(page, picture, ".board")["green"] > 0.2
    exposed = [pile[-1] for pile in Table(page).position["columns"]]
    for suits, ink, other in (("DH", "red", "black"), ("CS", "black", "red")):
        card = next(card for card in exposed if card[1] in suits and card[0] not in "JQK")
        shares = colours(page, picture, f'[data-card="{card}"]')
        assert shares["white"] > 0.5, card
        assert shares[ink] > 0.02 > shares[other], card


@pytest.mark.parametrize("launch", [webdriver.firefox, webdriver.webkit])
def test_a_game_is_painted_and_won(launch, site, tmp_path):
    with launch(tmp_path) as page:
        page.goto(f"{site.url}/deal/{AT_PAR.deal}")
        eventually(lambda: page.evaluate(SETTLED) and page.evaluate(AT_REST))
        picture = page.screenshot()
        (tmp_path / "dealt.png").write_bytes(picture)
        assert_painted(page, picture)

        table = Table(page).play(AT_PAR.moves)
        eventually(lambda: page.evaluate(SETTLED) and "You won" in page.evaluate(ENDING))
        (tmp_path / "won.png").write_bytes(page.screenshot())
        assert table.position["foundations"] == dict.fromkeys("CDHS", 13)
        game = page.evaluate("() => document.querySelector('#table').dataset.game")

        # The service worker now sends a page in two parts, which must read as one.
        eventually(lambda: page.evaluate("() => !!navigator.serviceWorker.controller"))
        page.goto(f"{site.url}/deal/{AT_PAR.deal}")
        eventually(lambda: page.evaluate(SETTLED) and page.evaluate(AT_REST))
        assert page.evaluate(HOW_IT_WAS_READ) == [True, "CSS1Compat", "en"]
        assert_painted(page, page.screenshot())
    stored = site.shell(f"game = Game.objects.get(id={game!r}); print(game.status, game.moves)")
    assert stored == f"won {AT_PAR.par}"

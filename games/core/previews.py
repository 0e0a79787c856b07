"""What chat apps and search engines are told of a page."""

from typing import NamedTuple

PICTURE_SIZE = (1200, 630)
SAMPLE_PICTURE = "/deal/1/cards.png"  # for pages about the game itself


class Preview(NamedTuple):
    title: str
    description: str
    picture: str = ""  # the path of one of PICTURE_SIZE. Without it, the site's icon is shown.
    address: str = ""  # the page's one true path, if the request's may differ

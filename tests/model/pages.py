"""Reading figures from a page's HTML, as a player sees them."""

import re
from html import unescape


class Page:
    def __init__(self, html):
        self.html = html

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def part(self, element_id):
        """The element with this id. It is empty if the page has none."""
        start = re.search(rf'<(\w+)[^<>]*\sid="{element_id}"', self.html)
        if start is None:
            return Page("")
        rest, depth = self.html[start.start() :], 0
        for tag in re.finditer(rf"<(/?){start[1]}\b[^>]*>", rest):
            depth += -1 if tag[1] else 1
            if depth == 0:
                return Page(rest[: tag.end()])
        raise AssertionError(f"#{element_id} is never closed.")

    def number(self, pattern, default=None):
        """The number in the text where the pattern has `#`."""
        found = re.search(pattern.replace("#", r"(\d[\d,]*)"), self.text)
        return _value(found[1]) if found else default

    def tile(self, label):
        """The numbers in the tile with this label. None if the page has none."""
        found = re.search(rf"<dt>{label}</dt>\s*<dd>(.*?)</dd>", self.html, re.DOTALL)
        return found and [*map(_value, re.findall(r"\d+(?:,\d{3})*", Page(found[1]).text))]

    def rows(self):
        """The cells of each row below a table's heading. A dash is None."""
        bodies = "".join(re.findall(r"<tbody.*?</tbody>", self.html, re.DOTALL))
        return [
            [_value(Page(cell).text) for cell in re.findall(r"<t[dh]\b.*?</t[dh]>", row, re.DOTALL)]
            for row in re.findall(r"<tr\b.*?</tr>", bodies, re.DOTALL)
        ]

    def ranking(self, columns=0):
        """A table of results, as each row's name, rank and first few figures, in any order."""
        rows = self.rows()
        shown = [row[0] for row in rows if row[0] is not None]
        assert shown == sorted(shown), f"The ranks are out of order: {rows}"
        return in_any_order((bare(name), rank, *cells[:columns]) for rank, name, *cells in rows)

    def head_to_head(self, label):
        rows = self.part("head-to-head").rows()
        return next((figures for name, *figures in rows if name.startswith(label)), None)


def bare(name):
    """A name without its marks, such as "(you)" or "guest"."""
    return name.split()[0]


def in_any_order(rows):
    return sorted(rows, key=repr)


def _value(text):
    if re.fullmatch(r"\d[\d,]*", text):
        return int(text.replace(",", ""))
    return None if text == "–" else text

"""What an account may be called, and when two names are the same to a reader."""

import re
import unicodedata
from functools import cache

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from precis_i18n import get_profile

MAX_LENGTH = 30

# RFC 8265. It refuses what is invisible, and mixtures that would be displayed out of order.
_USERNAME = get_profile("UsernameCasePreserved")
# Over Unicode's general categories: letters and digits with a few marks each, and P for _ . -
_SHAPE = re.compile(r"[LN]M{0,4}(?:[LN]M{0,4}|P)*")


def normalised(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def validate(name: str) -> None:
    if not _is_well_formed(normalised(name)):
        raise ValidationError(_("Use letters, digits, and _ . or - after the first character."))


def folded(name: str) -> str:
    """The same in any case. Neither database folds every script, nor as the other does."""
    return normalised(normalised(name).casefold()).replace("i\N{COMBINING DOT ABOVE}", "i")


def look(name: str) -> str:
    """The same for names that look alike as they are written, such as “Ian” and “lan”."""
    return _skeleton(folded(_skeleton(normalised(name))))


def folded_look(name: str) -> str:
    """The same for names that look alike in lower case. Letters pair up otherwise there."""
    return look(folded(name))


def is_reserved(name: str) -> bool:
    """Whether it passes, in any of the site's languages, for a player who has no name."""
    word = normalised(name).rstrip("0123456789_.-")
    return not _reserved_looks().isdisjoint((look(word), folded_look(word)))


def _is_well_formed(name: str) -> bool:
    try:
        _USERNAME.enforce(name)
    except UnicodeError:
        return False
    return _SHAPE.fullmatch("".join(map(_category, name))) is not None


def _category(character: str) -> str:
    return "P" if character in "_.-" else unicodedata.category(character)[0].replace("P", "?")


@cache
def _reserved_looks() -> set[str]:
    words = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            words += [_("Guest"), _("Anonymous")]
    return {key(word) for word in words for key in (look, folded_look)}


def _skeleton(text: str) -> str:
    """As in Unicode's report 39: each character gives way to the one that it is taken for."""
    prototypes = _prototypes()
    swapped = (prototypes.get(each, each) for each in unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFD", "".join(swapped))


@cache
def _prototypes() -> dict[str, str]:
    """The library lists each pair both ways round, so the prototype is the side with more."""
    from confusable_homoglyphs.confusables import confusables_data as alike  # slow to load

    def weight(text: str) -> tuple[int, int, int]:
        return len(alike[text]), len(bare(text)), -ord(bare(text)[0])

    def bare(text: str) -> str:
        return text.strip("\N{LEFT-TO-RIGHT MARK}")

    return {bare(text): bare(max(text, alike[text][0]["c"], key=weight)) for text in alike}

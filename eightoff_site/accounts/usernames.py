"""What an account may be called."""

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

MAX_LENGTH = 30

# ASCII, because SQLite folds the case of nothing else, and other alphabets have look-alikes.
VALIDATORS = [
    RegexValidator(
        r"\A[A-Za-z0-9][A-Za-z0-9_.-]*\Z",
        _("Use the letters A to Z, digits, and _ . or - after the first character."),
    ),
    RegexValidator(
        r"(?i)\A(guest|anonymous)[0-9_.-]*\Z",
        _("That is what the site calls players who have no name. Choose another."),
        inverse_match=True,
    ),
]

"""A line of text that a player gives to something that others see, such as a club."""

import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

# Invisible, but Persian, Indic scripts and emoji are written with them.
_WITHOUT_JOINERS = str.maketrans("", "", "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}")


def is_all_visible(line: str) -> bool:
    return line.translate(_WITHOUT_JOINERS).isprintable()


class TitleField(forms.CharField):
    widget = forms.TextInput({"autocomplete": "off", "dir": "auto"})
    default_error_messages = {
        "invalid": _("A name needs a letter or a digit, and cannot hold invisible characters."),
    }

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", " ".join((super().to_python(value) or "").split()))

    def validate(self, value: str) -> None:
        super().validate(value)
        if value and not (is_all_visible(value) and any(map(str.isalnum, value))):
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")

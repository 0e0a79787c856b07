"""What a club may be called."""

import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.club import NAME_LENGTH

# Invisible, but Persian, Indic scripts and emoji are written with them.
_WITHOUT_JOINERS = str.maketrans("", "", "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}")


class NameField(forms.CharField):
    default_error_messages = {
        "required": _("Give the club a name."),
        "invalid": _("A name needs a letter or a digit, and cannot hold invisible characters."),
    }

    def __init__(self) -> None:
        widget = forms.TextInput({"autocomplete": "off", "dir": "auto"})
        super().__init__(label=_("Name of the club"), max_length=NAME_LENGTH, widget=widget)

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFC", " ".join((super().to_python(value) or "").split()))

    def validate(self, value: str) -> None:
        super().validate(value)
        if not (value.translate(_WITHOUT_JOINERS).isprintable() and any(map(str.isalnum, value))):
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")


class NameForm(forms.Form):
    name = NameField()

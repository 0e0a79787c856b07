"""What a club may be called."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.titles import TitleField
from games.models.club import NAME_LENGTH


class NameField(TitleField):
    default_error_messages = {"required": _("Give the club a name.")}

    def __init__(self) -> None:
        super().__init__(label=_("Name of the club"), max_length=NAME_LENGTH)


class NameForm(forms.Form):
    name = NameField()

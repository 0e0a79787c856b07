"""What a club may be called, and what its notice may say."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.titles import TitleField, is_all_visible
from games.models.club import NAME_LENGTH, NOTICE_LENGTH


class NameField(TitleField):
    default_error_messages = {"required": _("Give the club a name.")}

    def __init__(self) -> None:
        super().__init__(label=_("Name of the club"), max_length=NAME_LENGTH)


class NameForm(forms.Form):
    name = NameField()


class NoticeField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two. Blank lines go."""
        lines = (" ".join(line.split()) for line in (super().to_python(value) or "").splitlines())
        return "\n".join(filter(None, lines))

    def validate(self, value: str) -> None:
        if not all(map(is_all_visible, value.splitlines())):
            raise forms.ValidationError(_("A notice cannot hold invisible characters."), "invalid")


class NoticeForm(forms.Form):
    notice = NoticeField(
        label=_("Notice"),
        help_text=_("It is pinned to the top of the club’s page. Empty it to take it down."),
        required=False,
        max_length=NOTICE_LENGTH,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )

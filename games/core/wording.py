"""Punctuation, which differs between languages as words do."""

from django.utils.translation import gettext as _


def labelled(label: object, value: object) -> str:
    return _("%(label)s: %(value)s") % {"label": label, "value": value}

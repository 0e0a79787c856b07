"""What the table knows of each kind of game. It is the same for everyone who shares a language."""

from functools import cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_lazy

from games.play import kinds

register = template.Library()

_HELP_WARNING = gettext_lazy(
    "Help from the solver marks this game as assisted, and an assisted game is not ranked."
)


@register.simple_tag
def table_kinds() -> SafeString:
    return _rendered(get_language())


@cache
def _rendered(language: str) -> SafeString:
    traits = {kind.name: _traits(kind) for kind in kinds.every() if kind.on_the_table}
    switched_on = [kind for kind in kinds.every() if not kinds.is_switched_off(kind)]
    return render_to_string("play/kinds.html", {"kinds": switched_on, "traits": traits})


def _traits(kind: kinds.Kind) -> dict[str, Any]:
    help_costs = kind.is_contest and "hint" not in kind.refused
    return {
        "label": kind.label,
        "refused": kind.refused,
        "help_warning": _HELP_WARNING if help_costs else None,
        "is_contest": kind.is_contest,
        "plays_ahead": kind.plays_ahead,
    }

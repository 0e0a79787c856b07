"""What the table knows of each kind of game. It is the same for everyone who shares a language."""

from functools import cache
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.play import kinds

register = template.Library()


@register.simple_tag
def table_kinds() -> SafeString:
    return _rendered(get_language())


@cache
def _rendered(language: str) -> SafeString:
    traits = {kind.name: _traits(kind) for kind in kinds.every() if kind.on_the_table}
    return render_to_string("play/kinds.html", {"kinds": kinds.every(), "traits": traits})


def _traits(kind: kinds.Kind) -> dict[str, Any]:
    help_costs = kind.is_contest and "hint" not in kind.refused
    return {
        "label": kind.label,
        "refused": kind.refused,
        "help_warning": kind.help_warning if help_costs else None,
        "is_contest": kind.is_contest,
        "plays_ahead": kind.plays_ahead,
    }

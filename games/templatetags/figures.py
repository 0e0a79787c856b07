"""How history and statistics write their numbers and links."""

from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.play import clock
from games.play.kinds import deal_address
from games.play.variants import rules_name

register = template.Library()
register.filter(rules_name)
register.filter(deal_address)

NOTHING = "–"


@register.filter
def clock_time(milliseconds: int | None) -> str:
    return NOTHING if milliseconds is None else clock.as_text(milliseconds)


@register.filter
def percentage(share: float | None) -> str:
    """Only a perfect record rounds to 100%, and only one without a win to 0%."""
    if share is None:
        return NOTHING
    rounded = round(100 * share)
    return _("%(number)d%%") % {"number": min(max(rounded, 1), 99) if 0 < share < 1 else rounded}


@register.filter
def surplus(moves: float | None) -> str:
    if moves is None:
        return NOTHING
    return f"+{number_format(round(moves, 1), 1)}" if moves else "0"

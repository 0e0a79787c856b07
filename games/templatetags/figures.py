"""How history and statistics write their numbers and links."""

from django import template
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.core.rounding import round_half_up
from games.history.deal_counts import Counts, counts_of
from games.models import Game
from games.play import clock, kinds
from games.play.addresses import deal_address, results_address
from games.play.variants import rules_name

register = template.Library()
register.filter(rules_name)
register.filter(deal_address)
register.filter(results_address)

NOTHING = "–"


@register.filter
def own_title(game: Game) -> str | None:
    return kinds.of(game).title(game)


@register.filter
def others_counts(game: Game) -> Counts | None:
    """How other players have fared on the game's deal, if it has a number and any have."""
    deal = game.deal
    counts = counts_of(deal.number, deal.rules, without=game.player_id) if deal.number else None
    return counts if counts and counts.players else None


@register.filter
def clock_time(milliseconds: int | None) -> str:
    return NOTHING if milliseconds is None else clock.as_text(milliseconds)


@register.filter
def clock_reading(game: Game) -> int:
    return clock.reading(game, timezone.now())


@register.filter
def clock_runs_on(game: Game) -> bool:
    """Whether the game's time grows while no page shows it."""
    return not game.final and kinds.of(game).clock_never_stops


@register.filter
def percentage(share: float | None) -> str:
    """Only a perfect record rounds to 100%, and only one without a win to 0%."""
    if share is None:
        return NOTHING
    rounded = round(100 * round_half_up(share, 2))
    return _("%(number)d%%") % {"number": min(max(rounded, 1), 99) if 0 < share < 1 else rounded}


@register.filter
def surplus(moves: float | None) -> str:
    if moves is None:
        return NOTHING
    return f"+{number_format(round_half_up(moves, 1), 1)}" if moves else "0"

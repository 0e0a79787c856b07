"""The sets of rules, as addresses and pages name them."""

from django.utils.translation import gettext as _

from games.engine import MAX_CELLS, MIN_CELLS, STANDARD, Rules


def rules_key(rules: Rules) -> str:
    return f"{rules.cells}-any" if rules.any_card else str(rules.cells)


def rules_name(rules: Rules) -> str:
    if rules == STANDARD:
        return _("Standard")
    if rules.cells == MAX_CELLS:
        return _("Any card")
    words = _("%(cells)d cells, any card") if rules.any_card else _("%(cells)d cells")
    return words % {"cells": rules.cells}


_ALL = [
    Rules(cells, any_card)
    for any_card in (False, True)
    for cells in range(MAX_CELLS, MIN_CELLS - 1, -1)
]
VARIANTS = {rules_key(rules): rules for rules in _ALL}

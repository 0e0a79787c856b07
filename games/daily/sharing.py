"""A result to pass on. It holds numbers only: no card and no move."""

from bisect import bisect_left

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.leaderboard import Score
from games.models import Game, Status

# The most moves over par that still earn five, four, three and two squares.
_OVER_PAR = (0, 2, 5, 10)


def share_text(game: Game, streak: int) -> str:
    lines = [_("Eight Off daily, %(date)s") % {"date": game.daily_id}]
    if not game.ranked:
        lines[0] += " · " + _("Practice")
    if game.status == Status.WON:
        lines += _win(game)
    else:
        lines.append("⬜" * 5 + " " + _("This one got away."))
    if streak > 1:
        days = ngettext("%(count)s day in a row", "%(count)s days in a row", streak)
        lines.append("🔥 " + days % {"count": streak})
    return "\n".join(lines)


def _win(game: Game) -> list[str]:
    missed = bisect_left(_OVER_PAR, game.moves - (game.deal.par or 0))
    moves = ngettext("%(moves)s move, par %(par)s", "%(moves)s moves, par %(par)s", game.moves)
    undos = ngettext("%(count)s undo", "%(count)s undos", game.undos) % {"count": game.undos}
    details = [Score.of(game).time, undos, *([_("with hints")] if game.assisted else [])]
    squares = "🟩" * (5 - missed) + "⬜" * missed
    return [
        f"{squares} " + moves % {"moves": game.moves, "par": game.deal.par},
        " · ".join(details),
    ]

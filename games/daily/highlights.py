"""What went well in a daily: its rank, and the run of dates won."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.core.records import Highlight
from games.daily import dates
from games.daily.leaderboard import Leaderboard
from games.daily.record import streak_of
from games.models import Game


def daily_highlights(game: Game) -> Iterator[Highlight]:
    if not (game.ranked and game.daily_id):
        return
    standing = Leaderboard(game.daily_id).standing(game)
    # Last place is on the leaderboard for whoever looks, but is nothing to lead with.
    if standing and (standing.rank == 1 or standing.rank < standing.among):
        yield Highlight("daily_rank", _rank(game, standing.rank, standing.among), standing.rank)
    run = streak_of(game.player).current
    if run > 1 and dates.is_open(game.daily_id):
        yield Highlight("daily_streak", _("%(days)d dailies in a row") % {"days": run}, run)


def _rank(game: Game, rank: int, among: int) -> str:
    if rank == 1:
        return _("Top of the leaderboard") if game.listed else _("That would top the leaderboard")
    text = (
        _("Rank %(rank)d of %(among)d")
        if game.listed
        else _("That would rank %(rank)d of %(among)d")
    )
    return text % {"rank": rank, "among": among}

"""A guest's climb meets an account's at a login. The higher stands, and the account's on a tie."""

from django.db.models import QuerySet, Value
from django.db.models.functions import Concat
from django.utils import timezone
from django.utils.translation import gettext as _

from games.ladder.progress import progress_of
from games.ladder.rungs import BOTTOM, LADDER
from games.models import Game, Player
from games.play.apply import MAKE_PRACTICE, RESIGN
from games.play.store import settle_all


def meet(guest: Player, account: Player) -> str | None:
    """Ends the lower climb. Returns what to tell the player, unless that climb had nothing."""
    if not guest.games.filter(kind=LADDER).exists():
        return None
    rungs = {player: progress_of(player).rung for player in (account, guest)}
    has_a_climb = rungs[account] > BOTTOM or _open_games(account).exists()
    lower = guest if has_a_climb and rungs[account] >= rungs[guest] else account
    had_moves = _end_open_game(lower)
    mark = Value(f" {timezone.now().isoformat()}")  # see Terms.joined_at
    guest.games.filter(kind=LADDER).update(terms=Concat("terms", mark))
    if not had_moves and rungs[lower] == BOTTOM:
        return None
    text = _("Two ladder climbs have met, and the higher stands. You are on rung %(rung)s.")
    return text % {"rung": max(rungs.values())}


def _open_games(player: Player) -> QuerySet[Game]:
    return player.games.open().filter(kind=LADDER)


def _end_open_game(player: Player) -> bool:
    """Returns whether it had a move."""
    found = dict(_open_games(player).values_list("id", "cursor"))
    games = Game.objects.filter(id__in=found)
    # Only an ordinary game is dropped when it is resigned without a move.
    settle_all(games.filter(cursor=0), MAKE_PRACTICE)
    settle_all(games, RESIGN)
    return any(found.values())

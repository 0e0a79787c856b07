"""Checking stored games against their logs and deals, while the site is being played."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.engine import DECK, deal, pack
from games.models import Deal, Game
from games.moderation.replay import disagreements

_PAGE = 500


def audit_site() -> Iterator[tuple[Game, list[str]]]:
    """Every game, with what is wrong with it. No transaction is held open between pages."""
    games = Game.objects.select_related("deal", "daily")
    after = ""
    while page := list(games.filter(id__gt=after).order_by("id")[:_PAGE]):
        for game in page:
            yield game, audit(game)
        after = page[-1].id


def audit(game: Game) -> list[str]:
    """What is wrong with a game as it was read, however far it has moved on since."""
    if game.daily and game.daily.deal_id != game.deal_id:
        return [_("its deal is not its daily’s deal")]
    log = list(game.events.order_by("version"))
    if len(log) != game.version:
        # A game and its events are committed together, so a later read of the game accounts
        # for every honest event in hand.
        version = Game.objects.filter(id=game.id).values_list("version", flat=True).first()
        if version is None:
            return []
        if version > game.version:
            log = [event for event in log if event.version <= game.version]
    return _deal_faults(game.deal) or disagreements(game, log)


def _deal_faults(stored: Deal) -> list[str]:
    try:
        if stored.number is not None:
            if stored.board == pack(deal(stored.number, stored.rules)):
                return []
            return [_("its cards are not those of deal %(number)s") % {"number": stored.number}]
        start = stored.start
    except (LookupError, ValueError):
        return [_("its deal cannot be read")]
    cards = [card for pile in (*start.columns, start.cells) for card in pile if card is not None]
    if len(cards) == len(set(cards)) == len(DECK) - sum(start.foundations):
        return []
    return [_("its deal does not hold each card once")]

from . import moderation, review  # noqa: F401
from .daily import DailyDeal
from .deal import Deal
from .event import Event
from .game import Ending, Game, Status
from .player import Player

__all__ = ["DailyDeal", "Deal", "Ending", "Event", "Game", "Player", "Status"]

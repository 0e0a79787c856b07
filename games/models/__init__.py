from .challenge import Challenge, ChallengeEntry, ChallengeNotice
from .club import Club, Membership
from .daily import DailyDeal
from .deal import Deal, StockedDeal
from .drill import Drill
from .event import Event
from .game import Ending, Game, Status
from .ladder import LadderEntry, PendingRung
from .moderation import Action, Flag
from .player import Player
from .profile import Profile
from .puzzle import Puzzle, PuzzleAttempt
from .race import Race, RaceSeat
from .race_rating import ListedRacer, RatedRace
from .review import Review
from .site import SiteSettings
from .standing import PeriodTotal
from .star import Star
from .study import Mistake, Study
from .token import Token
from .tournament import Tournament, TournamentAttempt, TournamentDeal, TournamentEntry

__all__ = [
    "Action",
    "Challenge",
    "ChallengeEntry",
    "ChallengeNotice",
    "Club",
    "DailyDeal",
    "Deal",
    "Drill",
    "Ending",
    "Event",
    "Flag",
    "Game",
    "LadderEntry",
    "ListedRacer",
    "Membership",
    "Mistake",
    "PendingRung",
    "PeriodTotal",
    "Player",
    "Profile",
    "Puzzle",
    "PuzzleAttempt",
    "Race",
    "RaceSeat",
    "RatedRace",
    "Review",
    "SiteSettings",
    "Star",
    "Status",
    "StockedDeal",
    "Study",
    "Token",
    "Tournament",
    "TournamentAttempt",
    "TournamentDeal",
    "TournamentEntry",
]

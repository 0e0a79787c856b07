"""The names and numbers that every part of a race goes by."""

from datetime import timedelta

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.models.race import USUAL_MINUTES

RACE = "race"
FEWEST_RACERS, MOST_RACERS = 2, 50
MOST_COMPUTERS = 10
ROUNDS, MINUTES = range(1, 11), range(2, 31)  # what a host may choose

COUNTDOWN = timedelta(seconds=5)
TIME_LIMIT = timedelta(minutes=USUAL_MINUTES)  # unless the host chooses another
LOBBY_LIFE = timedelta(hours=1)  # from when any of its players last had it open
# A race notes who has it open every five seconds or so. With the countdown added, nobody is dealt
# in who has been away for half a minute.
ATTENDANCE_EVERY = timedelta(seconds=4)
AWAY_AFTER = timedelta(seconds=25)
# Where a stand-in could spoil a round or a whole night, a host has time to take a phone call.
HOST_AWAY_AFTER = timedelta(minutes=3)
WAIT_FOR_RACERS = timedelta(seconds=30)  # from the start, for those who have not fetched the cards

LIST_TOPIC = "races"


def topic_of(race_id: str) -> str:
    return f"race:{race_id}"


def no_such_race() -> Refusal:
    return Refusal("not_found", _("There is no such race. A lobby closes after an hour unused."))

from datetime import timedelta

from games.core.limits import Rate

FEWEST_DEALS, MOST_DEALS = 3, 20
# Each length has a little slack, for the time that a request takes or for summer time.
SHORTEST = timedelta(minutes=59)
LONGEST = timedelta(days=31, hours=1)
LONGEST_WEEKLY = timedelta(days=7, hours=1)
EARLIEST_START = timedelta(days=-1)  # from now
LATEST_START = timedelta(days=366)

TOURNAMENTS_MADE = Rate("tournaments", 30, 3600)
TOURNAMENT_CHANGES = Rate("tournament-changes", 60, 60)

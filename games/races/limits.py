from games.core.limits import Rate

RACES_PER_PLAYER = Rate("races", 20, 600)
RACES_PER_ADDRESS = Rate("races-from", 300, 600)
SEARCHES_PER_PLAYER = Rate("race-now", 60, 600)
RACE_CHANGES = Rate("race-changes", 120, 60)

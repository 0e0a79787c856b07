from games.core.limits import Rate

CHALLENGES_PER_PLAYER = Rate("challenges", 30, 60)
CHALLENGES_PER_ADDRESS = Rate("challenges-from", 600, 60)
CHALLENGES_TO_A_PLAYER = Rate("challenges-to", 100, 3600)  # from one address

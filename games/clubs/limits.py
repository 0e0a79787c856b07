from games.core.limits import Rate

MEMBERS_PER_CLUB = 200
CLUBS_PER_PLAYER = 20
CLUBS_MADE = Rate("clubs", 10, 3600)
CLUB_CHANGES = Rate("club-changes", 60, 60)

"""The site's features, by the names of their folders. Their links come in this order."""

FEATURES = (
    "daily",
    "puzzles",
    "lessons",
    "coach",
    "challenges",
    "races",
    "ladder",
    "clubs",
    "tournaments",
    "profiles",
)

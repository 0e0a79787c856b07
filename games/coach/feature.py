from games.coach import studied
from games.core.features import Feature

feature = Feature(
    chores=[studied.lift_secrets],
)

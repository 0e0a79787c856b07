from urllib.parse import quote

from django.urls import path

from games.core.features import Feature, Part
from games.core.records import Records
from games.profiles import history, views

feature = Feature(
    # Only accounts have profiles, and the choice is deleted with its player.
    records=Records(exported=history.exported, tiles=history.tiles),
    urls=[
        path("players/<str:name>", views.profile, name="profile"),
        path("api/players/<str:name>", views.as_json),
        path("accounts/profile/", views.choose, name="profile_choice"),
    ],
    parts=[Part("player", history.latest_games), Part("account buttons", "profiles/button.html")],
    demo=history.add_to_demo,
    account_address=lambda username: f"/players/{quote(username, safe='')}",
)

from django.urls import include, path

urlpatterns = [
    path("", include("games.core.urls")),
    path("", include("games.play.urls")),
    path("", include("games.analysis.urls")),
    path("", include("games.history.urls")),
    path("", include("games.daily.urls")),
    path("", include("games.ladder.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.profiles.urls")),
    path("", include("games.challenges.urls")),
    path("", include("games.lessons.urls")),
    path("", include("games.puzzles.urls")),
    path("", include("games.races.urls")),
]

from django.urls import include, path

from games.core import features

urlpatterns = [
    path("", include("games.core.urls")),
    path("", include("games.play.urls")),
    path("", include("games.analysis.urls")),
    path("", include("games.history.urls")),
    *(url for feature in features.switched_on for url in feature.urls),
]

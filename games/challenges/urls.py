from django.urls import path

from games.challenges import api, choosing, comparing, views

urlpatterns = [
    path("challenges", views.own),
    path("challenges/new", choosing.page),
    path("challenges/<game:challenge_id>", views.page),
    path("challenges/<game:challenge_id>/compare", comparing.page),
    path("api/challenges", api.send),
    path("api/challenges/seen", api.dismiss),
    path("api/challenges/outgoing/<game:game_id>", api.delivery),
    path("api/challenges/outgoing/<game:game_id>/cancel", api.cancel),
    path("api/challenges/<game:challenge_id>", api.table),
    path("api/challenges/<game:challenge_id>/ghost", api.ghost),
]

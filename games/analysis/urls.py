from django.urls import path

from games.analysis import advice, api, board, imported, solve, views
from games.play.api import commands

urlpatterns = [
    path("games/<game:game_id>", views.game_page, name="game"),
    path("api/games/<game:game_id>/commands", commands, {"consult": advice.consult}),
    path("api/games/<game:game_id>/verdict", api.verdict),
    path("api/games/<game:game_id>/review", api.review),
    path("api/games/<game:game_id>/shortest", api.shortest),
    path("analysis", solve.page, {"asking": False}, name="analysis"),
    path("api/analysis", board.analyse),
    path("solve", solve.page, name="solve"),
    path("api/solve", solve.solve),
    path("api/boards", solve.read),
    path("review", imported.page, name="imported"),
    path("api/review", imported.review),
]

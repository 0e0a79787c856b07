from django.urls import path

from games.puzzles import views

urlpatterns = [
    path("puzzles", views.page, name="puzzles"),
    path("puzzles/<slug:puzzle_id>", views.page, name="puzzles"),
    path("api/games/<game:game_id>/puzzle", views.report),
]

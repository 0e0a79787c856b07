from django.urls import path, re_path

from games.play import api, views

urlpatterns = [
    path("", views.home, name="home"),
    re_path(r"^deal/(?P<number>[0-9]{1,20})$", views.numbered_deal, name="deal"),
    path("api/games", api.deal),
    path("api/games/<game:game_id>", api.state),
]

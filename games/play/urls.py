from django.urls import path, re_path

from games.play import api, kept_lines, offline, previews, spare_deals, views

_DEAL = r"^deal/(?P<number>(?:[Mm][Ss])?[0-9]{1,20})"

urlpatterns = [
    path("", views.home, name="home"),
    re_path(rf"{_DEAL}$", views.numbered_deal, name="deal"),
    re_path(rf"{_DEAL}/cards\.png$", previews.deal_picture),
    path("games/<game:game_id>/cards.png", previews.game_picture),
    path("api/games", api.deal),
    path("api/games/<game:game_id>", api.state),
    path("api/games/<game:game_id>/line", api.line),
    path("api/kept-lines", kept_lines.keep),
    path("api/spare-deals", spare_deals.draw),
    path("api/spare-deals/play", spare_deals.play),
    path("service-worker.js", offline.service_worker),
    path("offline/table", offline.page, {"name": "table"}),
    path("offline/notice", offline.page, {"name": "notice"}),
]

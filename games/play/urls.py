from django.urls import path, re_path

from games.play import api, kept_lines, offline, spare_deals, views

urlpatterns = [
    path("", views.home, name="home"),
    re_path(r"^deal/(?P<number>(?:[Mm][Ss])?[0-9]{1,20})$", views.numbered_deal, name="deal"),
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

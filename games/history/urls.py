from django.urls import path, re_path

from games.history import deal_counts, highlights, listing, stars, stats_views, views

urlpatterns = [
    path("history", views.history, name="history"),
    path("history/<game:game_id>/again", views.deal_again, name="deal_again"),
    re_path(r"^history/export\.(?P<kind>csv|json)$", views.export, name="export"),
    path("stats", stats_views.page, name="stats"),
    path("api/history", listing.view),
    path("api/stats", stats_views.figures),
    path("api/games/<game:game_id>/highlights", highlights.view),
    path("api/games/<game:game_id>/star", stars.view),
    re_path(r"^api/deals/(?P<number>[0-9]{1,20})$", deal_counts.view),
]

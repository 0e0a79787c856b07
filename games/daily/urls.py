from django.urls import path

from games.daily import views

urlpatterns = [
    path("daily", views.page, name="daily"),
    path("daily/<date:day>", views.page, name="daily"),
    path("daily/<date:day>/start", views.start),
    path("daily/standings", views.standings, name="standings"),
    path("daily/standings/<slug:key>", views.standings, name="standings"),
    path("daily/calendar", views.calendar, name="daily-calendar"),
    path("daily/calendar/<int:year>/<int:month>", views.calendar, name="daily-calendar"),
]

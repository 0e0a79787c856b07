from django.urls import path

from games.ladder import views

urlpatterns = [
    path("ladder", views.page, name="ladder"),
    path("ladder/start", views.start),
    path("api/ladder", views.standing),
]

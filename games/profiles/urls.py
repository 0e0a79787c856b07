from django.urls import path

from games.profiles import views

urlpatterns = [
    path("players/<str:name>", views.profile, name="profile"),
    path("accounts/profile/", views.choose, name="profile_choice"),
]

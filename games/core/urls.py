from django.urls import path

from games.core import preferences, views

urlpatterns = [
    path("api/preferences", preferences.preferences),
    path("rules", views.rules, name="rules"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", views.robots),
    path("translations/<slug:language>.js", views.translations, name="translations"),
]

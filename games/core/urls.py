from django.urls import path

from games.core import (
    caller,
    crawlers,
    friends,
    names,
    navigation,
    openapi,
    preferences,
    qr_codes,
    views,
)

urlpatterns = [
    path("api/openapi.json", openapi.view),
    path("api/me", caller.me),
    path("api/preferences", preferences.preferences),
    path("api/name", names.choose_name),
    path("api/waiting", navigation.waiting_now),
    path("qr.svg", qr_codes.qr_code, name="qr-code"),
    path("friends", friends.page, name="friends"),
    path("rules", views.rules, name="rules"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", crawlers.sitemap),
    path("translations/<slug:language>.js", views.translations, name="translations"),
]

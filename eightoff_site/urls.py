from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("eightoff_site.accounts.urls")),
    path("admin/", admin.site.urls),
]

handler404 = "eightoff_site.errors.not_found"
handler500 = "eightoff_site.errors.server_error"

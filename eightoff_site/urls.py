from django.urls import include, path

from games import admin

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("eightoff_site.accounts.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "eightoff_site.errors.bad_request"
handler404 = "eightoff_site.errors.not_found"
handler500 = "eightoff_site.errors.server_error"

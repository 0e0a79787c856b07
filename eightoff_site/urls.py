from django.urls import include, path

from eightoff_site import about
from eightoff_site.languages import choice
from eightoff_site.ops.admin.backup import download_backup
from eightoff_site.ops.admin.server import send_test_mail
from games.moderation.admin import site

urlpatterns = [
    path("", include("games.urls")),
    path("about", about.page, name="about"),
    path("language", choice.choose, name="language"),
    path("accounts/", include("eightoff_site.accounts.urls")),
    path("admin/backup", download_backup, name="download_backup"),
    path("admin/test-mail", send_test_mail, name="send_test_mail"),
    path("admin/", site.urls),
]

handler400 = "eightoff_site.http.errors.bad_request"
handler404 = "eightoff_site.http.errors.not_found"
handler500 = "eightoff_site.http.errors.server_error"

"""What `serve --dev` changes: tracebacks are shown, and static files are served as they are."""

from eightoff_site.settings import *  # noqa: F403
from eightoff_site.settings import STATIC_SOURCES


def _keep_no_copy(headers: dict[str, str], path: str, url: str) -> None:
    headers["Cache-Control"] = "no-store"


DEBUG = True
STATIC_ROOT = None  # type: ignore[assignment]
STATICFILES_DIRS = [STATIC_SOURCES]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_ADD_HEADERS_FUNCTION = _keep_no_copy

"""The product's settings, with a data folder of their own and a few short cuts for speed."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="eightoff-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["EIGHTOFF_DATA_DIR"] = _folder

# Only the TEST_ names are honoured, so that the tests can never touch a real site's services.
for _name in ("EIGHTOFF_URL", "EIGHTOFF_RATE_LIMITS", "EMAIL_URL", "REDIS_URL"):
    os.environ.pop(_name, None)
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from eightoff_site.languages import catalogs  # noqa: E402
from eightoff_site.settings import *  # noqa: E402, F403
from eightoff_site.settings import DATA_DIR, DATABASES, LOCALE_PATHS, STATIC_ROOT  # noqa: E402

if not os.environ["DATABASE_URL"]:
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}  # a file, as threads need
STATIC_ROOT.mkdir()
catalogs.compile_into(LOCALE_PATHS[0])
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

"""Django's settings. Operators set the environment instead: see docs/host/hosting.md."""

from datetime import timedelta
from pathlib import Path
from typing import Any

from eightoff_site import environment
from eightoff_site.accounts.settings import *  # noqa: F403

# A wheel carries the templates and static files inside this package. A checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
PUBLIC_ORIGIN = environment.public_origin()
TRUSTED_PROXIES = environment.trusted_proxies()
RATE_LIMITS = environment.switch("EIGHTOFF_RATE_LIMITS")
METRICS_TOKEN = environment.text("EIGHTOFF_METRICS_TOKEN")
DAILY_BACKUPS = environment.switch("EIGHTOFF_DAILY_BACKUPS")
FEATURES = environment.features()
GUEST_RETENTION = timedelta(days=400)  # as long as a browser will keep a cookie

DEBUG = False
GENERATED_KEY = environment.generated_key(DATA_DIR)
SECRET_KEY = environment.chosen_secret_key() or GENERATED_KEY
SECRET_KEY_FALLBACKS = environment.text("EIGHTOFF_OLD_SECRET_KEYS").split()
ROOT_URLCONF = "eightoff_site.urls"

INSTALLED_APPS = [
    "eightoff_site",
    "eightoff_site.accounts",
    "games",
    *(f"games.{name}" for name in FEATURES),
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
]

MIDDLEWARE = [
    "eightoff_site.ops.probes.ProbeMiddleware",
    "eightoff_site.http.hosts.HostMiddleware",
    "eightoff_site.http.middleware.Utf8Middleware",
    "django.middleware.security.SecurityMiddleware",
    "eightoff_site.http.static_files.StaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "eightoff_site.accounts.hashing_queue.HashingQueueMiddleware",
    "eightoff_site.accounts.resubmission.ResubmissionMiddleware",
    "eightoff_site.accounts.bearer.TokenMiddleware",
    "eightoff_site.accounts.cookies.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "eightoff_site.accounts.middleware.VanishedPlayerMiddleware",
    "eightoff_site.languages.choice.LanguageMiddleware",
    "eightoff_site.http.middleware.TimeZoneMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "eightoff_site.accounts.invitations.context",
                "games.core.context.player",
                "games.core.context.site",
            ]
        },
    }
]

# Storage

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url()
# Nothing in Redis is worth keeping a player waiting for.
REDIS_OPTIONS: dict[str, Any] = {"socket_connect_timeout": 0.5, "socket_timeout": 0.5}


def _cache(name: str, backend_without_redis: str, **its_options: int) -> dict[str, Any]:
    if REDIS_URL:
        backend = "eightoff_site.ops.shared_cache.SharedCache"
        # In a list, or Django would split it at each comma and semicolon of a password.
        return {"BACKEND": backend, "LOCATION": [REDIS_URL], "OPTIONS": REDIS_OPTIONS}
    return {"BACKEND": backend_without_redis, "LOCATION": name, "OPTIONS": its_options}


CACHES = {
    "default": _cache(
        "default", "django.core.cache.backends.locmem.LocMemCache", MAX_ENTRIES=50_000
    ),
    "hints": _cache("hints", "eightoff_site.ops.sized_cache.SizedCache", MEGABYTES=16)
    | {"TIMEOUT": 3600},
}

if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # A subscription is silent for long spells, which must not count as a time-out.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
        }
    }

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_SOURCES = _ASSETS / "static"
# Scripts and stylesheets are served as `npm run build` left them.
STATICFILES_DIRS: list[Any] = [_PACKAGE / "built"]
STATICFILES_DIRS += [(name, STATIC_SOURCES / name) for name in ("fonts", "img")]
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}[./]"  # a hash, in its name or its folder's
STORAGES = {"staticfiles": {"BACKEND": "eightoff_site.http.static_storage.StaticStorage"}}

# Mail

_EMAIL = environment.email()
globals().update(_EMAIL)
CAN_SEND_MAIL = bool(_EMAIL)
EMAIL_TIMEOUT = 10

# Security

_HOST = PUBLIC_ORIGIN.partition("://")[2]
_HOSTNAME = _HOST if _HOST.endswith("]") else _HOST.rsplit(":", 1)[0]
DEFAULT_FROM_EMAIL = (
    environment.text("EIGHTOFF_MAIL_FROM") or f"eightoff@{_HOSTNAME or 'localhost'}"
)

# Without a public address, HostMiddleware admits only the names of a home network.
ALLOWED_HOSTS = [_HOSTNAME or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN] if PUBLIC_ORIGIN else []
CSRF_FAILURE_VIEW = "eightoff_site.http.errors.csrf_failure"
SESSION_ENGINE = "games.core.sessions"
SESSION_COOKIE_AGE = int(GUEST_RETENTION.total_seconds())

DEMO_MARK = DATA_DIR / "demo_cookie_prefix"
COOKIE_NAMES = environment.cookie_names(DEMO_MARK)
SESSION_COOKIE_NAME = COOKIE_NAMES["sessionid"]
CSRF_COOKIE_NAME = COOKIE_NAMES["csrftoken"]
MESSAGE_STORAGE = "eightoff_site.http.messages.MessageStorage"

_HTTPS = PUBLIC_ORIGIN.startswith("https:")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS, SECURE_HSTS_PRELOAD = environment.hsts_reach()
# These two urge both on every site, though its name's subdomains may be other people's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if not _HTTPS:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # browsers ignore it, noisily, without HTTPS

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

# Language and time

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
LANGUAGE_COOKIE_NAME = COOKIE_NAMES["django_language"]
LOCALE_PATHS = [DATA_DIR / "locale"]  # `serve` compiles eightoff_site/locale into it
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "eightoff_site.ops.logs.PlainFormatter"}},
    "filters": {"seldom": {"()": "eightoff_site.ops.logs.OnceAMinute"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "channels_redis": {"level": "CRITICAL"},  # games.core.live reports an outage, once
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "eightoff_site": {"level": "INFO"},
        "games": {"level": "INFO"},
        "psycopg.pool": {"filters": ["seldom"]},  # it retries every second of an outage
    },
}

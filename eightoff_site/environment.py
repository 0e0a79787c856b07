"""Reading the operator's settings. A wrong one stops start-up with a hint."""

import os
import re
import secrets
from importlib.util import find_spec
from ipaddress import ip_network
from operator import methodcaller
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote_plus, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from games.feature_list import FEATURES

_DEFAULT_PORTS = {"http": 80, "https": 443}
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}

_SQLITE_PRAGMAS = (
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
    # A crowd rewrites the same pages, so a longer log (16 MB) is far less to copy to the database.
    "PRAGMA wal_autocheckpoint=4000; "
    # Or a deleted account would stay in the file's free pages, and so in every backup.
    "PRAGMA secure_delete=ON"
)
_POOL = {
    "min_size": 2,
    "max_size": 20,
    "timeout": 5,
    # The pool doubles its wait after each failure. Ending each round at once, and beginning
    # another, keeps the wait at a second.
    "reconnect_timeout": 1,
    "reconnect_failed": methodcaller("check"),
}
# When a network drops packets in silence, the system would take many minutes to give up.
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 3000,
}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, default: str = "on") -> bool:
    value = text(name).lower() or default
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be “on” or “off”, not “{value}”.")
    return value == "on"


def features() -> list[str]:
    """Those that are switched on."""
    without = text("EIGHTOFF_WITHOUT").lower().replace(",", " ").split()
    for name in without:
        if name not in FEATURES:
            raise ImproperlyConfigured(
                f"EIGHTOFF_WITHOUT has “{name}”, which is no feature. "
                f"The features are: {', '.join(FEATURES)}."
            )
    return [name for name in FEATURES if name not in without]


def data_dir_path() -> Path:
    named = text("EIGHTOFF_DATA_DIR")
    return Path(named).expanduser().resolve() if named else platformdirs.user_data_path("eightoff")


def data_dir() -> Path:
    folder = data_dir_path()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None
    return folder


def chosen_secret_key() -> str:
    given = text("EIGHTOFF_SECRET_KEY")
    if 0 < len(given) < 50:
        raise ImproperlyConfigured(
            "EIGHTOFF_SECRET_KEY needs at least 50 characters. Make one with: "
            "python3 -c 'import secrets; print(secrets.token_urlsafe(48))'"
        )
    return given


def generated_key(folder: Path) -> str:
    file = folder / "secret_key"
    try:
        if not file.exists():
            _create_whole(file, secrets.token_urlsafe(48))
        return file.read_text().strip()
    except OSError as error:
        raise _unwritable(folder, error) from None


def public_origin() -> str:
    """EIGHTOFF_URL as a browser writes it in an Origin header, or "" if it is not set."""
    url = _url("EIGHTOFF_URL", ("http", "https"), "https://eightoff.example.org")
    if url is None:
        return ""
    if not url.hostname or url.path.strip("/") or url.query or url.fragment or url.username:
        raise ImproperlyConfigured(
            "EIGHTOFF_URL must be a scheme and a host with no path, "
            "such as https://eightoff.example.org."
        )
    host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname.encode("idna").decode()
    port = "" if url.port in (None, _DEFAULT_PORTS[url.scheme]) else f":{url.port}"
    return f"{url.scheme}://{host}{port}"


def hsts_reach() -> tuple[bool, bool]:
    """Whether HSTS covers subdomains, and whether it allows preloading. Neither is soon undone."""
    subdomains = switch("EIGHTOFF_HSTS_SUBDOMAINS", "off")
    preload = switch("EIGHTOFF_HSTS_PRELOAD", "off")
    if preload and not subdomains:
        raise ImproperlyConfigured(
            "EIGHTOFF_HSTS_PRELOAD needs EIGHTOFF_HSTS_SUBDOMAINS=on, as browsers preload a name "
            "only together with its subdomains."
        )
    return subdomains, preload


def database(folder: Path) -> dict[str, Any]:
    schemes = ("postgres", "postgresql", "sqlite")
    url = _url("DATABASE_URL", schemes, "postgres://user:password@localhost/eightoff")
    if url is None or url.scheme == "sqlite":
        return {
            "ENGINE": "eightoff_site.ops.sqlite",
            "NAME": _sqlite_file(url) if url else folder / "eightoff.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "init_command": _SQLITE_PRAGMAS,
            },
        }
    _need_cluster_extra("DATABASE_URL", "psycopg_pool")
    named = environ.Env.db_url_config(text("DATABASE_URL"))
    options = {"pool": _POOL, **_POSTGRESQL_TIMEOUTS, **named.get("OPTIONS", {})}
    if not (named["NAME"] or "service" in options):
        raise ImproperlyConfigured(
            "DATABASE_URL must end with the database’s name, as in /eightoff."
        )
    return {**named, "ENGINE": "eightoff_site.ops.postgresql", "OPTIONS": options}


def redis_url() -> str:
    if _url("REDIS_URL", ("redis", "rediss", "unix"), "redis://localhost:6379/0"):
        _need_cluster_extra("REDIS_URL", "channels_redis")
    return text("REDIS_URL")


def email() -> dict[str, Any]:
    """Django's EMAIL_* settings, or none if the site cannot send mail."""
    schemes = ("smtp", "smtps", "smtp+tls", "smtp+ssl", "consolemail", "filemail")
    url = _url("EMAIL_URL", schemes, "smtp+tls://user:password@mail.example.org:587")
    if url is None:
        return {}
    # django-environ takes smtps for STARTTLS. To everyone else it is TLS from the first byte.
    scheme = "smtp+ssl" if url.scheme == "smtps" else url.scheme
    if scheme in _MAIL_PORTS and not url.hostname:
        raise ImproperlyConfigured("EMAIL_URL must name the mail server.")
    if (scheme, url.port) in (("smtp+ssl", 587), ("smtp+tls", 465)):
        raise ImproperlyConfigured(
            f"EMAIL_URL has {url.scheme}:// with port {url.port}. "
            "Use smtp+tls:// (STARTTLS) with port 587, or smtps:// with port 465."
        )
    address = scheme + text("EMAIL_URL")[len(url.scheme) :]
    config: dict[str, Any] = environ.Env.email_url_config(address)
    return config | {"EMAIL_PORT": url.port or _MAIL_PORTS.get(scheme)}


def cookie_names(demo_mark: Path) -> dict[str, str]:
    """This site's name for each usual cookie. Browsers share cookies between a host's ports."""
    usual = ("sessionid", "csrftoken", "messages", "account", "django_language")
    if prefix := text("EIGHTOFF_COOKIE_PREFIX"):
        if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", prefix):
            raise ImproperlyConfigured(
                "EIGHTOFF_COOKIE_PREFIX must be a word of up to 40 letters, digits, dashes and "
                f"underscores, such as “staging”, not “{prefix}”."
            )
        return {name: f"{prefix}_{name}" for name in usual}
    if demo_mark.exists():
        prefix = demo_mark.read_text().strip()
        # Programs know csrftoken by name. It says nothing of who is playing, so it can be shared.
        return {name: f"{prefix}_{name}" for name in usual} | {"csrftoken": "csrftoken"}
    return {name: name for name in usual}


def trusted_proxies() -> list[str]:
    proxies = text("EIGHTOFF_TRUSTED_PROXIES").replace(",", " ").split()
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError:
            raise ImproperlyConfigured(
                f"EIGHTOFF_TRUSTED_PROXIES has “{proxy}”, which is not an address or a network "
                "such as 127.0.0.1 or 172.16.0.0/12."
            ) from None
    return proxies


def _sqlite_file(url: SplitResult) -> Path:
    """django-environ would drop a name that follows two slashes, and keep the site in memory."""
    name = unquote_plus(url.path[1:])
    if url.netloc or not url.path.startswith("/") or name in ("", ":memory:"):
        raise ImproperlyConfigured(
            "DATABASE_URL must name a file for SQLite: sqlite:///site.db in the current folder, "
            "or sqlite:////var/lib/site.db. Leave it unset to use the data folder."
        )
    return Path(name)


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        url = urlsplit(text(name))
        (url.hostname or "").encode("idna")
        # A password with a bare / ? or # ends the host early, which leaves its @ behind.
        is_cut = ":" in url.netloc and "@" not in url.netloc and "@" in url.path + url.fragment
        if url.scheme in schemes and url.port != 0 and not is_cut:
            return url
    except ValueError:
        pass
    # The value is not repeated, since it may hold a password.
    escapes = "\nIn a password, write / as %2F, ? as %3F and # as %23." if "@" in text(name) else ""
    raise ImproperlyConfigured(
        f"{name} is not an address that can be used. It looks like {example}{escapes}"
    )


def _need_cluster_extra(name: str, module: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{name} needs the cluster extra. In a checkout, run: pip install '.[cluster]'"
        )


def _create_whole(file: Path, content: str) -> None:
    """Written under another name first, so that no process sees it half written."""
    draft = file.with_suffix(f".{os.getpid()}")
    draft.touch(mode=0o600)
    with draft.open("w") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use the data folder {folder} ({error.strerror}). "
        "Set EIGHTOFF_DATA_DIR to a folder that you can write to."
    )

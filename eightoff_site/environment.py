"""Reading the operator's settings. A wrong one stops start-up with a hint."""

import os
import secrets
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

_DEFAULT_PORTS = {"http": 80, "https": 443}


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str) -> bool:
    """A setting that is on unless it is switched off."""
    value = text(name).lower() or "on"
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be “on” or “off”, not “{value}”.")
    return value == "on"


def data_dir() -> Path:
    named = text("EIGHTOFF_DATA_DIR")
    folder = (
        Path(named).expanduser().resolve() if named else platformdirs.user_data_path("eightoff")
    )
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    if given := text("EIGHTOFF_SECRET_KEY"):
        if len(given) < 50:
            raise ImproperlyConfigured(
                "EIGHTOFF_SECRET_KEY needs at least 50 characters. Make one with: "
                "python3 -c 'import secrets; print(secrets.token_urlsafe(48))'"
            )
        return given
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


def database(folder: Path) -> dict[str, Any]:
    schemes = ("postgres", "postgresql", "sqlite")
    url = _url("DATABASE_URL", schemes, "postgres://user:password@localhost/eightoff")
    named = environ.Env.db_url_config(text("DATABASE_URL")) if url else {}
    if url is None or url.scheme == "sqlite":
        return {
            "ENGINE": "eightoff_site.ops.sqlite",
            "NAME": named.get("NAME") or folder / "eightoff.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    _need_cluster_extra("DATABASE_URL", "psycopg_pool")
    pool = {"min_size": 2, "max_size": 20, "timeout": 5}
    options = {"pool": pool, "connect_timeout": 5, **named.get("OPTIONS", {})}
    return {**named, "OPTIONS": options, "CONN_HEALTH_CHECKS": True}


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
    config: dict[str, Any] = environ.Env.email_url_config(text("EMAIL_URL"))
    usual_port = {"smtp": 25, "smtp+ssl": 465}.get(url.scheme, 587)
    return config | {"EMAIL_PORT": url.port or usual_port}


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


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    if not text(name):
        return None
    try:
        url = urlsplit(text(name))
        (url.hostname or "").encode("idna")
        if url.scheme in schemes and url.port != 0:
            return url
    except ValueError:
        pass
    # The value is not repeated, since it may hold a password.
    raise ImproperlyConfigured(
        f"{name} is not an address that can be used. It looks like {example}"
    )


def _need_cluster_extra(name: str, module: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{name} needs the cluster extra. In a checkout, run: pip install '.[cluster]'"
        )


def _create_whole(file: Path, content: str) -> None:
    """Of processes that race to create the file, one wins, and none sees it half written."""
    draft = file.with_suffix(f".{os.getpid()}")
    draft.touch(mode=0o600)
    with draft.open("w") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    try:
        os.link(draft, file)
    except FileExistsError:
        pass
    except OSError:  # a file system without hard links
        draft.replace(file)
    draft.unlink(missing_ok=True)


def _unwritable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use the data folder {folder} ({error.strerror}). "
        "Set EIGHTOFF_DATA_DIR to a folder that you can write to."
    )

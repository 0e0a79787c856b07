import json
import os
import subprocess
import sys
import tomllib

import httpx
import pytest

from tests.harness.site import ROOT, Site, free_port
from tests.harness.visitors import RemoteVisitor, receive

pytestmark = pytest.mark.slow


def stylesheet(visitor):
    return "/static/css/base." + visitor.get("/rules").text.split("/css/base.")[1].split('"')[0]


@pytest.fixture
def eightoff(tmp_path):
    """Runs the command on a new data folder, with settings given as keywords."""

    def run(*arguments, **settings):
        blank = {
            "DJANGO_SETTINGS_MODULE": "eightoff_site.settings",
            "EIGHTOFF_DATA_DIR": str(tmp_path),
            "DATABASE_URL": "",
        }
        return subprocess.run(
            [sys.executable, ROOT / "manage.py", *map(str, arguments)],
            env=os.environ | blank | settings,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


@pytest.mark.database
def test_a_first_start_fills_an_empty_data_folder(tmp_path):
    with Site(EIGHTOFF_DATA_DIR=str(tmp_path / "new")) as site:
        visitor = RemoteVisitor(site)
        visitor.deal(deal=1)
        assert visitor.play("1e")["moves"] == 1
        assert visitor.get(stylesheet(visitor)).is_success


def test_serve_prints_its_address_through_a_pipe(site):
    assert f"Eight Off is at {site.url}/\n" in site.log
    assert (site.data / "secret_key").stat().st_mode & 0o077 == 0


def test_static_files_are_hashed_compressed_and_cached(site):
    visitor = RemoteVisitor(site)
    headers = visitor.get(stylesheet(visitor), headers={"Accept-Encoding": "gzip"}).headers
    assert (headers["content-encoding"], "immutable" in headers["cache-control"]) == ("gzip", True)
    unchanged = {"Accept-Encoding": "gzip", "If-None-Match": headers["etag"]}
    assert visitor.get(stylesheet(visitor), headers=unchanged).status_code == 304
    assert "synchronous iterators" not in site.log


def test_a_busy_port_gets_a_plain_message(site, eightoff):
    done = eightoff("serve", "--port", site.port)
    assert done.returncode == 1
    assert f"Port {site.port} is already in use" in done.stderr
    assert "Traceback" not in done.stderr


def test_workers_need_postgresql_and_redis(eightoff):
    assert "Set DATABASE_URL and REDIS_URL" in eightoff("serve", "--workers", 2).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("EIGHTOFF_URL", "eightoff.example.org"),
        ("EIGHTOFF_URL", "https://example.org/eightoff"),
        ("EIGHTOFF_URL", "https://example.org:port"),
        ("EIGHTOFF_DATA_DIR", "/dev/null/data"),
        ("EIGHTOFF_RATE_LIMITS", "maybe"),
        ("EIGHTOFF_SECRET_KEY", "hunter2"),
        ("EIGHTOFF_TRUSTED_PROXIES", "my-proxy"),
        ("DATABASE_URL", "mysql://me:hunter2@localhost/db"),
        ("DATABASE_URL", f"postgres://me:hunter2@127.0.0.1:{free_port()}/db"),
        ("REDIS_URL", "localhost:6379"),
        ("EMAIL_URL", "me:hunter2@example.org"),
    ],
    ids=range(11),
)
def test_a_wrong_setting_stops_start_up_with_a_hint_and_no_secret(eightoff, name, value):
    done = eightoff("serve", "--port", 0, **{name: value})
    assert (done.returncode, name in done.stderr) == (1, True), done.stderr
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("command", ["migrate", "verify", "createsuperuser"])
def test_every_command_names_a_wrong_setting_plainly(eightoff, command):
    done = eightoff(command, EIGHTOFF_URL="nowhere")
    assert done.returncode == 1
    assert done.stderr.startswith("eightoff: EIGHTOFF_URL is not"), done.stderr


@pytest.mark.parametrize(
    ("flags", "settings"),
    [(["--settings=tests.settings"], {}), ([], {"DJANGO_SETTINGS_MODULE": "tests.settings"})],
)
def test_other_settings_keep_a_command_out_of_the_sites_data(eightoff, tmp_path, flags, settings):
    done = eightoff("makemigrations", "--check", "--dry-run", *flags, **settings)
    assert done.stdout == "No changes detected\n", done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("word", ["--version", "version"])
def test_the_version_is_the_products(eightoff, word):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert eightoff(word).stdout == f"{project['version']}\n"


def test_the_help_says_what_the_sites_own_commands_do(eightoff):
    lines = eightoff("--help", EIGHTOFF_WITHOUT="puzzles").stdout.splitlines()
    jobs = dict(line.split(maxsplit=1) for line in lines if line.startswith("  "))
    assert next(iter(jobs)) == "serve" and "/admin/" in jobs["createsuperuser"]
    assert {"backup", "token", "solve"} <= jobs.keys() and not {"flush", "puzzles"} & jobs.keys()


@pytest.mark.parametrize("words", ["createsuperuser", "changepassword ann", "token ann"])
def test_a_command_on_the_wrong_folder_says_that_no_site_is_there(eightoff, tmp_path, words):
    done = eightoff(*words.split())
    assert done.returncode == 1 and f"There is no site at {tmp_path}" in done.stderr
    assert "Traceback" not in done.stderr


def test_an_https_address_alone_makes_the_deployment_check_clean(eightoff):
    done = eightoff("check", "--deploy", EIGHTOFF_URL="https://eightoff.example.org")
    assert done.stdout == "System check identified no issues (2 silenced).\n", done.stderr


@pytest.mark.parametrize(
    ("host", "status"),
    [("192.168.1.20:8000", 200), ("den-pc.local", 200), ("den-pc", 200), ("example.org", 400)],
)
def test_without_a_public_address_only_home_names_are_answered(site, host, status):
    assert RemoteVisitor(site).get("/rules", headers={"Host": host}).status_code == status


def test_serving_every_interface_needs_no_settings():
    with Site("--host", "0.0.0.0") as site:
        site.url = site.url.replace("127.0.0.1", "127.0.0.2")
        visitor = RemoteVisitor(site)
        visitor.deal(deal=1)
        with visitor.connect() as socket:
            assert receive(socket)["game"]["deal"] == 1


def test_metrics_are_off_unless_configured(site):
    assert RemoteVisitor(site).get("/metrics").status_code == 404


@pytest.mark.database
def test_metrics_count_moves_and_sockets_for_whoever_has_the_token():
    with Site(EIGHTOFF_METRICS_TOKEN="sesame") as site:
        visitor = RemoteVisitor(site)
        visitor.deal(deal=1)
        visitor.play("1e 2f")
        assert visitor.get("/metrics").status_code == 401
        with visitor.connect():
            report = visitor.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    assert "eightoff_events_total 2.0" in report
    assert "eightoff_sockets 1.0" in report


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_with_the_usual_error(site, chunked):
    body = json.dumps({"board": "x" * 300_000}).encode()
    content = iter([body]) if chunked else body
    response = httpx.post(f"{site.url}/api/games", content=content, trust_env=False)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")

"""deploy/nginx.conf, run for real with only its name, ports and paths changed."""

import ssl
import subprocess
from types import SimpleNamespace

import httpx
import pytest

from tests.harness.certificate import certify
from tests.harness.services import find_program, is_listening, require
from tests.harness.site import ROOT, Site, eventually, free_port
from tests.harness.visitors import RemoteVisitor, ask, command

pytestmark = pytest.mark.slow

KEY = "OpenSesame12"
WITH_A_KEY = [
    f"/accounts/password/reset/key/1-{KEY}/",
    f"/accounts/invitation/{KEY}",
    f"/clubs/join/{KEY}",
    f"/races/{KEY}",
    f"/api/races/{KEY}",
    f"/challenges/{KEY}3456",
    f"/accounts/login/?next=%2Fclubs%2Fjoin%2F{KEY}",
    f"/qr.svg?path=/clubs/join/{KEY}",
    f"/admin/games/club/?q={KEY}",
]
MAIN = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    access_log access.log; error_log error.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}
"""


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    require("nginx")
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    url = f"https://127.0.0.1:{secure}"
    certify(folder)
    with Site(EIGHTOFF_URL=url) as site:
        (folder / "nginx.conf").write_text(MAIN)
        (folder / "site.conf").write_text(
            (ROOT / "deploy/nginx.conf")
            .read_text()
            .replace("/etc/letsencrypt/live/eightoff.example.org", str(folder))
            .replace("/var/log/nginx", str(folder))
            .replace("127.0.0.1:8000", f"127.0.0.1:{site.port}")
            .replace("listen 80", f"listen 127.0.0.1:{plain}")
            .replace("listen 443", f"listen 127.0.0.1:{secure}")
        )
        options = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen([find_program("nginx"), *options]) as nginx:
            try:
                eventually(lambda: is_listening(secure))
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                plain_url = f"http://127.0.0.1:{plain}"
                yield SimpleNamespace(
                    url=url, plain_url=plain_url, trust=trust, site=site, logs=folder
                )
            finally:
                nginx.terminate()


def test_a_game_is_played_through_nginx_over_https_and_a_socket(proxied):
    visitor = RemoteVisitor(proxied)
    visitor.client.headers["Origin"] = proxied.url
    game = visitor.deal(deal=1)
    with visitor.connect(ssl=proxied.trust) as socket:
        assert ask(socket, command(game, "move", move="1e"))["game"]["version"] == 1
    assert visitor.get("/").headers["strict-transport-security"] == "max-age=31536000"
    assert [cookie.secure for cookie in visitor.client.cookies.jar] == [True, True]


def test_plain_http_is_sent_to_https(proxied):
    assert httpx.get(proxied.plain_url, trust_env=False).headers["location"].startswith("https:")


def test_no_log_holds_a_key_whether_the_site_is_up_or_down(proxied):
    def visit_each():
        with httpx.Client(verify=proxied.trust, trust_env=False) as client:
            for address in WITH_A_KEY:
                client.get(proxied.plain_url + address)
                client.get(proxied.url + address)
                client.get(f"{proxied.url}/rules", headers={"Referer": proxied.url + address})
                client.post(proxied.url + address)  # which the site logs, for its lack of a token

    visit_each()
    proxied.site.kill()
    try:
        visit_each()
        httpx.get(f"{proxied.url}/last", verify=proxied.trust, trust_env=False)
    finally:
        proxied.site.start()

    def logged():
        return "".join(log.read_text() for log in proxied.logs.glob("*.log"))

    eventually(lambda: "/last" in logged())
    assert KEY not in logged() + proxied.site.log
    assert '"GET /last" 502' in logged()
    assert '"GET /accounts/invitation" 302' in logged()
    assert "/clubs/join/***" in proxied.site.log

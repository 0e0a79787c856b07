from io import BytesIO

import pytest
import segno


@pytest.mark.parametrize(
    ("path", "encoded"),
    [("/races/a?b=c", "/races/a?b=c"), ("/é", "/%C3%A9"), ("//other.example", "//other.example")],
)
def test_a_qr_code_leads_to_this_site(guest, path, encoded):
    expected = BytesIO()
    code = segno.make_qr(f"http://testserver{encoded}", error="m")
    code.save(expected, kind="svg", light="#fff", omitsize=True)
    response = guest.get("/qr.svg", data={"path": path})
    assert (response["Content-Type"], response.content) == ("image/svg+xml", expected.getvalue())


@pytest.mark.parametrize("path", ["", "https://other.example/", "/" + "é" * 60])
def test_a_qr_code_needs_a_short_path(guest, path):
    response = guest.get("/qr.svg", data={"path": path})
    assert response.status_code == 400
    assert "“path” must start with /" in response.json()["error"]["message"]


def test_a_preview_has_whole_addresses(guest):
    html = guest.get("/daily/2024-05-06?page=2").text
    assert '"og:title" content="Daily deal, 6 May 2024"' in html
    assert '"og:url" content="http://testserver/daily/2024-05-06"' in html
    assert '"og:image" content="http://testserver/static/img/icon-512' in html

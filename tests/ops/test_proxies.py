import pytest

from tests.harness.site import Site
from tests.harness.visitors import RemoteVisitor


@pytest.mark.slow
@pytest.mark.parametrize(("named", "believed"), [("", False), ("127.0.0.1", True)])
def test_only_a_named_proxy_may_say_where_a_client_is(named, believed):
    """Failed logins use up one address's allowance. A proxy that is believed can name another."""
    with Site(EIGHTOFF_RATE_LIMITS="on", EIGHTOFF_TRUSTED_PROXIES=named, REDIS_URL="") as site:
        visitor = RemoteVisitor(site)

        def is_limited(address, attempt):
            visitor.client.headers["X-Forwarded-For"] = address
            page = visitor.submit("/accounts/login/", login=f"nobody{attempt}", password="wrong")
            return page.status_code == 429 or "Too many" in page.text

        assert any(is_limited("192.0.2.1", attempt) for attempt in range(100))
        assert is_limited("192.0.2.2", "else") != believed

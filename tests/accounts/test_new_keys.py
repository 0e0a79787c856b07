"""What lasts when a host sets a new secret key or a new cookie prefix."""

from tests.accounts.forms import name_of
from tests.harness.visitors import RemoteVisitor, Visitor, ask, command, signed_up

KEY, NEXT_KEY = "a" * 50, "b" * 50


def restart(site, **settings):
    site.kill()
    site.env |= settings
    site.start()


def is_logged_in(visitor):
    return visitor.get("/accounts/").status_code == 200


def test_guests_outlast_every_key_and_logins_only_one_that_is_listed(own_site):
    guest, active, away = RemoteVisitor(own_site), signed_up(own_site), signed_up(own_site)
    guest.deal(deal=1)
    guest.play("8e")
    active.deal(deal=1)
    spare = guest.post("/api/spare-deals", {}).json()

    generated = (own_site.data / "secret_key").read_text()
    restart(own_site, EIGHTOFF_SECRET_KEY=KEY, EIGHTOFF_OLD_SECRET_KEYS=generated)
    with active.connect() as socket:
        assert ask(socket, command(active.game, "move", move="8e"))["error"] is None
    assert is_logged_in(active)

    restart(own_site, EIGHTOFF_OLD_SECRET_KEYS="")
    assert (is_logged_in(active), is_logged_in(away)) == (True, False)
    assert guest.state()["moves"] == 1
    played = guest.post("/api/spare-deals/play", {"ticket": spare["ticket"]}).json()
    assert played["game"]["id"] == spare["game"]["id"]


def test_a_guest_outlasts_a_key_that_is_not_listed(guest, owner, settings):
    guest.deal(deal=1)
    guest.play("8e")
    settings.SECRET_KEY = NEXT_KEY
    assert (guest.state()["moves"], name_of(owner)) == (1, None)


def test_guests_and_logins_outlast_a_new_cookie_prefix(own_site):
    guest, account = RemoteVisitor(own_site), signed_up(own_site)
    guest.deal(deal=1)
    guest.play("8e")
    restart(own_site, EIGHTOFF_COOKIE_PREFIX="two")
    with guest.connect() as socket:
        assert ask(socket, command(guest.game, "move", move="8f"))["error"] is None
    for visitor in guest, account:
        visitor.get("/history")
        del visitor.client.cookies["sessionid"]  # as when another site takes the name
    assert (guest.state()["moves"], is_logged_in(account)) == (2, True)
    assert account.client.cookies["two_account"] == account.client.cookies["account"]


def test_another_sites_cookie_is_left_alone(guest):
    guest.deal(deal=1)
    stranger = Visitor()
    for visitor in guest, stranger:
        visitor.client.cookies["two_sessionid"] = "a" * 32
        assert set(visitor.get("/api/stats").cookies) == set()
    assert guest.state()["deal"] == 1

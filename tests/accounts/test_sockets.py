"""What ends a session ends its sockets, on a real server. The benchmark times it."""

import secrets

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.visitors import PASSWORD, RemoteVisitor, ask, command, receive

SESSION_ENDED, GONE = 4401, 4404
NEW = {"password1": "quite another phrase", "password2": "quite another phrase"}


def two_devices(site):
    """One account's name, and two browsers that are logged in to it and show one game."""
    name, laptop, phone = f"u{secrets.token_hex(6)}", RemoteVisitor(site), RemoteVisitor(site)
    laptop.submit("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    phone.submit("/accounts/login/", login=name, password=PASSWORD)
    phone.game = laptop.deal(deal=1)
    return name, laptop, phone


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            receive(socket)
    return closed.value.rcvd.code


def can_move(visitor, socket):
    return ask(socket, command(visitor.game, "move", move="8e"))["error"] is None


def test_logging_out_ends_only_that_browsers_sockets(site):
    _, laptop, phone = two_devices(site)
    with laptop.connect() as leaving, phone.connect() as staying:
        laptop.submit("/accounts/logout/")
        assert closing_code(leaving) == SESSION_ENDED
        assert can_move(phone, staying)


def test_changing_the_password_ends_other_devices_sockets(site):
    _, laptop, phone = two_devices(site)
    with phone.connect() as socket:
        laptop.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
        assert closing_code(socket) == SESSION_ENDED
    assert phone.get(f"/api/games/{phone.game['id']}").status_code == 404
    with laptop.connect() as socket:
        assert can_move(laptop, socket)


def test_a_ban_from_another_process_ends_every_socket(site):
    name, laptop, phone = two_devices(site)
    with laptop.connect() as one, phone.connect() as other:
        site.shell(f"User.objects.filter(username={name!r}).update(is_active=False)")
        assert closing_code(one) == closing_code(other) == SESSION_ENDED


def test_deleting_the_account_ends_its_sockets(site):
    _, laptop, phone = two_devices(site)
    with phone.connect() as socket:
        laptop.submit("/accounts/delete/", password=PASSWORD)
        assert closing_code(socket) in (SESSION_ENDED, GONE)


def test_a_guest_who_logs_in_reconnects_to_the_same_game(site):
    name, guest = two_devices(site)[0], RemoteVisitor(site)
    guest.deal(deal=1)
    with guest.connect() as socket:
        guest.submit("/accounts/login/", login=name, password=PASSWORD)
        assert closing_code(socket) == SESSION_ENDED
    with guest.connect() as socket:
        assert can_move(guest, socket)

"""Live updates, and members who act at the same moment, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from websockets.exceptions import InvalidStatus

from tests.harness.visitors import RemoteVisitor, receive, signed_up


def invite_link(owner, path):
    return owner.get(path).text.partition('data-share-url="')[2].partition('"')[0]


def together(*requests):
    """Where each was sent next."""
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        return request().headers["Location"]

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def test_repeats_make_one_club_and_one_member_and_leaving_together_leaves_an_owner(site):
    owner, second, third = (signed_up(site) for _ in range(3))
    [path] = set(together(*[partial(owner.submit, "/clubs", name="Twins")] * 3))
    link = invite_link(owner, path)
    assert together(*[partial(second.submit, link)] * 3) == [path] * 3
    third.submit(link)
    assert "3 members" in owner.get(path).text

    together(*(partial(each.submit, f"{path}/leave") for each in (owner, second)))
    assert "1 member\n" in third.get(path).text
    assert invite_link(third, path) == link


def test_only_members_hear_that_a_club_has_changed(site):
    owner, newcomer, guest = signed_up(site), signed_up(site), RemoteVisitor(site)
    path = owner.submit("/clubs", name="Listeners").headers["Location"]
    for visitor in newcomer, guest:
        with pytest.raises(InvalidStatus):
            visitor.connect(f"/ws{path}")
    with owner.connect(f"/ws{path}") as socket:
        assert receive(socket) == {"type": "changed"}
        newcomer.submit(invite_link(owner, path))
        assert receive(socket) == {"type": "changed"}

"""One tournament on two processes that share PostgreSQL and Redis."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games import solver
from tests.harness.boards import position_of
from tests.harness.services import two_processes
from tests.harness.visitors import RemoteVisitor, receive, signed_up
from tests.tournaments.entering import cards, make, table, win

pytestmark = [pytest.mark.slow, pytest.mark.waits]


@pytest.fixture
def machines():
    with two_processes() as sites:
        yield sites


def same_person_on(site, visitor):
    device = RemoteVisitor(site)
    device.client.cookies = visitor.client.cookies
    return device


def test_entrants_on_two_machines_share_the_deals_and_one_live_table(machines):
    one, other = machines
    ann, bob = signed_up(one), signed_up(other)
    cup = make(ann)
    devices = [ann, same_person_on(other, ann), bob, same_person_on(one, bob)]

    def at_once(action):
        with ThreadPoolExecutor(len(devices)) as pool:
            return list(pool.map(action, devices))

    for number in 1, 2:
        games = at_once(lambda device: device.deal(tournament=cup, autoplay=False))
        assert [game["tournament_deal"] for game in games] == [number] * 4
        assert [cards(game) for game in games] == [cards(games[0])] * 4
        assert games[0]["id"] == games[1]["id"] != games[2]["id"] == games[3]["id"]
        line = " ".join(map(str, solver.shortest(position_of(games[0])).line))
        bob.do("resign")
        with bob.connect(f"/ws/tournaments/{cup}") as watching:
            assert receive(watching) == {"type": "changed"}  # its greeting
            win(ann, cup, lambda _game, line=line: line)
            assert receive(watching) == {"type": "changed"}
        expected = [(1, 100 * number, number), (2, 0, number)]
        assert at_once(lambda device: table(device, cup, "rank points played")) == [expected] * 4
    assert bob.get(f"/games/{ann.game['id']}").status_code == 403
    other.run("verify")

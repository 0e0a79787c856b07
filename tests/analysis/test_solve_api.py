import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from pytest_django.asserts import assertContains

from games import solver
from games.core import limits
from games.engine import Rules, deal, format_board, parse_line
from games.models import Deal, Player
from tests.analysis.conftest import refusal
from tests.harness.reference import FOLDER, POSITIONS

BOARD = format_board(deal(1))
ROUTES = ["/api/solve", "/api/boards"]


def upload(visitor, data, route="/api/solve", **options):
    return visitor.client.post(route, data, content_type="application/octet-stream", **options)


def test_a_deal_number_gets_its_shortest_win_and_stores_nothing(guest):
    found = guest.post("/api/solve", {"deal": 1}).json()

    assert (found["verdict"], found["moves"], found["shortest"]) == ("winnable", 26, True)
    assert deal(1).play_line(parse_line(" ".join(found["solution"]))).won
    assert found["board"] == BOARD
    assert not Player.objects.exists()
    assert not Deal.objects.exists()


def test_a_deal_that_cannot_be_won_says_so(guest):
    number = int((FOLDER / "unwinnable.txt").read_text().split()[0])

    found = guest.post("/api/solve", {"deal": number}).json()

    assert (found["verdict"], found["solution"], found["moves"]) == ("unwinnable", [], None)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("boards/ok-*")), ids=lambda path: path.name)
def test_a_saved_board_is_solved_from_its_bytes(guest, path):
    assert upload(guest, path.read_bytes()).json()["moves"] == 26


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig"])
def test_a_board_may_come_as_a_body_or_as_a_forms_file_in_any_encoding(guest, encoding):
    data = BOARD.encode(encoding)
    form = guest.client.post("/api/boards", {"board": SimpleUploadedFile("board.txt", data)})

    assert form.json()["board"] == upload(guest, data, "/api/boards").json()["board"] == BOARD


def test_the_rule_options_apply_however_the_board_is_sent(guest):
    replies = [
        guest.post("/api/boards", {"board": BOARD, "cells": 5, "any_card": True}),
        upload(guest, BOARD.encode(), "/api/boards?cells=5&any_card=1"),
        guest.client.post("/api/boards", {"deal": "1", "cells": "5", "any_card": "on"}),
    ]

    read = {(reply.json()["board"], reply.json()["any_card"]) for reply in replies}
    assert read == {(format_board(deal(1, Rules(5, True))), True)}


def test_a_verdict_is_never_borrowed_from_the_same_cards_under_other_rules(guest):
    for rules in (Rules(8), Rules(4), Rules(8, any_card=True), Rules(5)):
        found = guest.post(
            "/api/solve", {"deal": 2, "cells": rules.cells, "any_card": rules.any_card}
        )
        assert found.json()["moves"] == solver.shortest(deal(2, rules)).moves


def test_positions_from_the_middle_of_games_get_their_reference_verdicts(guest):
    for position in POSITIONS[::25]:
        keys = {key: position[key] for key in ("board", "cells", "any_card")}
        verdict = "winnable" if position["winnable"] else "unwinnable"
        assert guest.post("/api/solve", keys).json()["verdict"] == verdict


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("bad-twice-and-missing.txt", ["QH", "QS"]),
        ("bad-unknown-card.txt", ["9X", "Line "]),
        ("bad-nine-columns.txt", ["9 columns"]),
    ],
)
def test_a_wrong_board_is_told_its_card_or_line(guest, name, causes):
    response = upload(guest, (FOLDER / "boards" / name).read_bytes())

    assert refusal(response) == (400, "malformed")
    assert all(cause in response.json()["error"]["message"] for cause in causes)


@pytest.mark.parametrize("route", ROUTES)
def test_a_board_of_64_kb_is_read_and_one_byte_more_is_refused(guest, route):
    full = BOARD.ljust(65536)
    form = {"board": SimpleUploadedFile("board.txt", f"{full} ".encode())}

    assert upload(guest, full.encode(), route).status_code == 200
    assert refusal(upload(guest, f"{full} ".encode(), route)) == (413, "too_large")
    assert refusal(guest.post(route, {"board": f"{full} "})) == (413, "too_large")
    assert refusal(guest.client.post(route, form)) == (413, "too_large")


@pytest.mark.parametrize(
    "sent",
    [
        {},
        [],
        {"deal": 0},
        {"deal": 2**31},
        {"deal": "1"},
        {"deal": 1, "board": BOARD},
        {"deal": 1, "cells": 3},
        {"deal": 1, "any_card": "yes"},
        {"board": 7},
        {"board": ""},
        {"daily": "2027-01-01"},
        {"board": "Foundations: H-K C-K D-K S-K\n:"},
    ],
    ids=lambda sent: str(sent)[:40],
)
def test_a_question_that_makes_no_sense_is_refused(guest, sent):
    assert refusal(guest.post("/api/solve", sent)) == (400, "malformed")


@pytest.mark.parametrize("data", [b"", bytes(range(256)), b"\xff\xfe\x00\xd8"])
def test_a_file_that_is_no_board_is_refused(guest, data):
    assert refusal(upload(guest, data)) == (400, "malformed")


def test_a_solution_is_pending_until_the_queue_reaches_it(guest, hold_the_queue):
    run_next = hold_the_queue(capacity=1, per_owner=1)

    assert guest.post("/api/solve", {"deal": 2}).status_code == 202
    run_next()

    assert guest.post("/api/solve", {"deal": 2}).json()["moves"] == 14


def test_a_visitor_with_no_player_has_the_share_of_their_address(guest, owner, hold_the_queue):
    hold_the_queue(capacity=9, per_owner=1)

    def ask(number, address):
        return upload(guest, format_board(deal(number)), REMOTE_ADDR=address)

    assert ask(1, "127.0.0.1").status_code == 202
    assert refusal(ask(2, "127.0.0.1")) == (429, "busy")
    assert ask(2, "127.0.0.2").status_code == 202
    assert owner.post("/api/solve", {"deal": 3}).status_code == 202


def test_asking_too_often_is_refused(guest, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "SEARCHES_PER_ASKER", limits.Rate("few", 2, 10**9))

    replies = [guest.post("/api/solve", {"deal": 2}) for _ in range(3)]

    assert replies[1].status_code == 200
    assert refusal(replies[2]) == (429, "rate_limited")


def test_the_page_keeps_what_its_address_holds_as_text(guest):
    assertContains(guest.get('/solve?deal="><b>&cells=x'), 'value="&quot;&gt;&lt;b&gt;"')

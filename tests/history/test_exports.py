import csv
import io
import json
import re

import pytest

from games.engine import parse_line
from games.reading import read_board
from tests.accounts.forms import log_in, log_out
from tests.harness.site import ROOT
from tests.harness.visitors import PASSWORD, RemoteVisitor
from tests.history import scripts
from tests.history.seeding import career, finished


def download(visitor, kind):
    response = visitor.get(f"/history/export.{kind}")
    assert response.streaming
    assert response["Content-Disposition"].startswith("attachment")
    text = response.getvalue().decode()
    return json.loads(text) if kind == "json" else list(csv.DictReader(io.StringIO(text, "")))


def test_an_export_of_nothing_is_still_well_formed(guest):
    assert download(guest, "csv") == []
    assert download(guest, "json") == {"format": 1, "player": None, "games": []}


@pytest.mark.parametrize("page", ["/history", "/accounts/", "/accounts/delete/"])
def test_a_page_whose_session_has_ended_exports_nothing_and_says_why(owner, stranger, page):
    owner.deal(deal=1)
    owner.play("8e")
    link = re.search('href="(/history/export.*?)"', owner.get(page).text)[1]

    def refusal(path=link):
        response = owner.get(path)
        assert (response.status_code, response.get("Content-Disposition")) == (403, None)
        return response.text

    log_out(owner)
    assert "your session has ended" in refusal("/history/export.csv")
    owner.deal(deal=2)  # as the table does for a guest
    assert "your session has ended" in refusal()
    log_in(owner, "stranger")
    assert "for another account" in refusal()
    log_out(owner)
    log_in(owner, "owner")
    assert owner.get(link).streaming


def test_the_csv_has_a_row_for_each_game_in_the_players_time_zone(owner):
    won = scripts.play(owner, scripts.TWO_OVER)
    owner.deal(deal=1, cells=5)
    owner.client.cookies["tz"] = "Asia/Kolkata"
    first, second = download(owner, "csv")
    told = {"id": won["id"], "deal": "6", "status": "won", "moves": "22", "over_par": "2"}
    assert told.items() <= first.items()
    assert first["played_at"].endswith("+05:30")
    assert (second["cells"], second["final"], second["ended_at"]) == ("5", "false", "")


@pytest.mark.parametrize(
    ("reason", "cell"),
    [
        *((f"{sign}1+1", f"'{sign}1+1") for sign in ("=", "+", "-", "@", " =", "＝")),
        ("\t=1+1", "'\t'=1+1"),
        ("a;=1+1", "a;'=1+1"),
        ('a "well-known",\nreason', 'a "well-known",\nreason'),
    ],
)
def test_no_cell_is_a_formula(owner, player, reason, cell):
    finished(player, 1, void=True, void_reason=reason)
    assert download(owner, "csv")[0]["void_reason"] == cell


def test_the_json_holds_the_deal_the_line_and_the_whole_log(owner):
    owner.post("/api/preferences", {"deck": "four"})
    owner.deal(deal=6)
    owner.play("8e")
    owner.do("undo")
    owner.play(scripts.AT_PAR.moves)
    export = download(owner, "json")
    (game,) = export["games"]
    assert read_board(game["board"]).play_line(parse_line(" ".join(game["line"]))).won
    sent = [event["move"] or event["do"] for event in game["events"]]
    assert sent == ["8e", "undo", *scripts.AT_PAR.moves.split()]
    assert export["player"]["username"] == "owner"
    assert export["player"]["settings"] == {"deck": "four"}


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_games_are_read_only_as_the_download_asks_for_them(owner, player, kind):
    career(player, 450)
    chunks = iter(owner.get(f"/history/export.{kind}").streaming_content)
    next(chunks), next(chunks)
    player.games.all().delete()
    rest_of_games = b"".join(chunks).partition(b"]")[0]  # in JSON, other lists follow
    assert rest_of_games.strip() == b""


def test_exports_are_limited(guest, time_machine):
    time_machine.move_to("2030-01-01 12:00Z", tick=False)
    guest.deal(deal=1)
    statuses = [guest.get("/history/export.csv").status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]


def test_a_real_server_streams_a_whole_compressed_export(site):
    visitor = RemoteVisitor(site)
    visitor.submit("/accounts/signup/", username="exporter", password1=PASSWORD, password2=PASSWORD)
    site.shell(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from tests.history.seeding import career, player_of\n"
        "career(player_of('exporter'), 450)"
    )
    response = visitor.get("/history/export.json")
    assert response.headers["Content-Encoding"] == "gzip"
    assert response.headers["Transfer-Encoding"] == "chunked"
    assert len({game["id"] for game in response.json()["games"]}) == 450
    assert "must consume" not in site.log  # Django's warning that it has buffered a stream

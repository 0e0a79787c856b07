"""Until a tournament ends, only playing a deal shows its cards, and nothing shows its solution."""

import pytest

from games.coach.studying import study
from games.engine import format_board, parse_line
from games.models import Game
from tests.harness.visitors import log_in
from tests.ladder.climbing import winning_line
from tests.moderation.conftest import act
from tests.tournaments.entering import DAY, give_up, make, win

pytestmark = pytest.mark.usefixtures("at_noon")


def doors_open_to(visitor, game_id):
    """Each way of studying the game or its cards that answers."""
    start = Game.objects.get(id=game_id).deal.start
    line = winning_line(game_id).split()[:6]
    later = start.play_line(parse_line(" ".join(line)))
    answers = {
        "page": visitor.get(f"/games/{game_id}"),
        "picture": visitor.get(f"/games/{game_id}/cards.png"),
        "review": visitor.get(f"/api/games/{game_id}/review"),
        "shortest": visitor.get(f"/api/games/{game_id}/shortest"),
        "import": visitor.post("/api/review", {"board": format_board(start), "moves": line[0]}),
    }
    for name, position in ("start", start), ("later", later):
        board = format_board(position)
        answers[f"solve {name}"] = visitor.post("/api/solve", {"board": board})
        answers[f"analyse {name}"] = visitor.post("/api/analysis", {"board": board})
        answers[f"practise {name}"] = visitor.post("/api/games", {"board": board})
    assert {answer.status_code for answer in answers.values()} <= {200, 202, 400, 403, 404}
    return {name for name, answer in answers.items() if answer.status_code < 300}


def test_nobody_can_study_a_deal_until_the_end_and_then_anyone_can(
    cup, owner, stranger, guest, time_machine
):
    game = win(owner, cup)["id"]
    scouted = give_up(guest, cup)["id"]
    for visitor in owner, stranger, guest:
        assert doors_open_to(visitor, game) == set()
    assert doors_open_to(guest, scouted) == set()
    assert "still open" in owner.post("/api/challenges", {"game": game}).text
    assert owner.client.post(f"/history/{game}/again").url == "/history"

    time_machine.shift(DAY)
    assert len(doors_open_to(stranger, game)) == 11
    assert owner.post("/api/challenges", {"game": game}).status_code == 200
    assert f'href="/games/{game}"' in stranger.get(f"/tournaments/{cup}").text


def test_a_clubs_deal_stays_secret_when_every_member_has_played_it(club, owner):
    """Someone may join the club later."""
    assert doors_open_to(owner, give_up(owner, make(owner, club=club.slug))["id"]) == set()


def test_no_page_or_export_leads_to_anothers_game_or_holds_a_deal_to_come(cup, owner, stranger):
    owner.client.post("/accounts/profile/", {"history": "show"})
    first, second = win(owner, cup), give_up(owner, cup)
    give_up(stranger, cup)
    pages = (f"/tournaments/{cup}", f"/api/tournaments/{cup}", f"/api/tournaments/{cup}/me")
    pages += (f"/tournaments/{cup}/calendar.ics", "/friends", "/history/export.json")
    column = " ".join(second["columns"][0])
    assert column in owner.get("/history/export.json").getvalue().decode()
    for path in (*pages, "/players/owner"):
        text = stranger.get(path).getvalue().decode()
        assert [each for each in (first["id"], second["id"], column) if each in text] == []
    assert 'id="profile-games"' not in stranger.get("/players/owner").text
    assert stranger.get(f"/api/games/{first['id']}").status_code == 404


def test_the_coach_says_nothing_of_a_game_until_the_end(cup, owner, time_machine):
    game = win(owner, cup)["id"]
    study(game)
    assert owner.get("/api/coach").json()["games"] == []
    time_machine.shift(DAY)
    assert [each["id"] for each in owner.get("/api/coach").json()["games"]] == [game]


def test_other_positions_are_still_solved(cup, owner):
    give_up(owner, cup)
    assert owner.post("/api/solve", {"deal": 1}).status_code in (200, 202)


def test_staff_who_look_at_a_deal_that_they_could_play_give_up_the_tournament(
    cup, owner, staff, guest, time_machine
):
    first, second = give_up(owner, cup)["id"], give_up(owner, cup)["id"]
    give_up(staff, cup)
    in_play = staff.deal(tournament=cup)["id"]
    assert "look_warning" not in staff.get(f"/admin/games/game/{first}/change/").context
    assert "start" not in staff.get(f"/admin/games/game/{second}/change/").context
    for path in f"/api/games/{second}", f"/admin/games/game/{second}/review/":
        assert staff.get(path).status_code == 403

    act(staff, f"games/game/{second}/look")
    assert "start" in staff.get(f"/admin/games/game/{second}/change/").context
    assert Game.objects.get(id=in_play).ending == "resigned"
    assert "seen this tournament’s cards" in staff.post("/api/games", {"tournament": cup}).text

    time_machine.shift(1)
    as_a_guest = [give_up(guest, cup)["id"] for _ in range(3)]
    log_in(guest, "staff")
    assert Game.objects.filter(id__in=as_a_guest, practice=True).count() == 3

"""A bot is labelled, is in no ranking, and is never flagged or paired."""

import re

import pytest

from eightoff_site.accounts.models import User
from eightoff_site.ops import housekeeping
from games.core.names import public_name
from games.models import Flag, Game, ListedRacer, Player, Puzzle, RatedRace
from games.moderation import queue
from games.races.constants import COUNTDOWN
from games.races.rated import record
from games.races.rated.pairing import SEARCH
from games.tournaments.lists import won_by
from tests.challenges import playing as challenges
from tests.clubs.joining import account, make_club
from tests.daily import contest
from tests.harness.visitors import PASSWORD, Visitor, log_in, refusal
from tests.ladder import climbing
from tests.puzzles import solving
from tests.puzzles.conftest import few_puzzles  # noqa: F401
from tests.races import racing
from tests.tournaments import entering

BADGE = '<span class="badge">bot</span>'


def declare(visitor, password=PASSWORD):
    visitor.client.post("/accounts/bot/", {"password": password})
    return visitor.get("/api/me").json()["bot"]


def names(visitor, path):
    return [row["name"] for row in visitor.get(path).json()["results"]]


@pytest.fixture
def at_noon(time_machine):
    time_machine.move_to(contest.NOON, tick=False)


@pytest.fixture
def bot(owner):
    assert declare(owner)
    return owner


@pytest.fixture(params=["as a bot", "as a guest who logs in to it"])
def entrant(request, bot, guest):
    """Who plays, and what to call once they have."""
    return (bot, lambda: None) if request.param == "as a bot" else (guest, lambda: log_in(guest))


def test_declaring_asks_first_and_is_for_good(owner):
    owner.deal(deal=1)
    owner.play("8e")
    assert "It cannot be undone" in owner.get("/accounts/bot/").text
    assert not declare(owner, "a wrong password")
    assert declare(owner) and declare(owner)
    page = owner.get("/accounts/").text
    assert BADGE in page and "/accounts/bot/" not in page


@pytest.mark.parametrize("order", [{"daily": str(contest.TODAY)}, {"ladder": True}])
def test_a_ranked_game_forbids_it_unless_it_is_void(at_noon, owner, order):
    contest.store_deal(contest.TODAY)
    owner.deal(**order)
    assert "cannot become a bot" in owner.get("/accounts/bot/").text and not declare(owner)
    owner.do("resign")
    assert not declare(owner)
    Game.objects.update(void=True)
    assert declare(owner)


def test_a_rated_race_forbids_it_and_a_friendly_one_does_not(
    at_noon, owner, stranger, time_machine
):
    friendly = racing.do(owner, racing.open_race(owner, computers=[1]), "start")
    rated = racing.race_now(stranger)
    time_machine.shift(SEARCH + COUNTDOWN)
    racing.sit_down(owner, friendly)
    racing.sit_down(stranger, rated)
    assert (declare(owner), declare(stranger)) == (True, False)


def test_it_is_on_no_table_of_the_daily_or_the_ladder(at_noon, bot, entrant):
    player, hand_over = entrant
    club = make_club(bot, "Owls")
    person = account("person", club)
    contest.enter(person, moves=99)
    climbing.climb(person, "W")
    contest.win(player)
    climbing.climb(player, "WW")
    hand_over()
    for path in "/api/daily", "/api/daily/standings":
        assert names(person, path) == ["person"]
        assert person.get(path).json()["you"]["rank"] == person.get(path).json()["players"] == 1
    assert "That would rank 1 of 2" in bot.get("/daily").text
    assert climbing.listed(bot) == [(1, "person", 2)]
    page = person.get(club.get_absolute_url()).text
    rows = re.findall(r'<div class="results-player">.*?<bdi>(\w+)', page)
    assert rows == ["person"] * 3
    assert "Not ranked" in page and BADGE in page


def test_nor_is_a_win_that_was_restored_after_it_declared(at_noon, owner, stranger):
    contest.enter(owner, moves=20, void=True)
    contest.enter(stranger, moves=30)
    assert declare(owner)
    Game.objects.update(void=False)
    for path in "/api/daily", "/api/daily/standings":
        assert names(stranger, path) == ["stranger"]
        assert stranger.get(path).json()["you"]["rank"] == 1


def test_it_has_no_place_in_a_tournament(at_noon, bot, stranger, entrant, time_machine):
    player, hand_over = entrant
    cup = entering.make(stranger)
    entering.score(player, cup)
    entering.score(stranger, cup, times_par=2)
    hand_over()
    assert entering.table(bot, cup) == [(1, "stranger", 50)]
    assert "Play deal 2" in bot.get(f"/tournaments/{cup}").text
    time_machine.shift(entering.DAY)
    assert [each.players for each in won_by(contest.player_of(stranger))] == [1]


def test_nor_in_a_challenge_or_a_deals_counts(bot, stranger, entrant):
    player, hand_over = entrant
    stranger.deal(deal=1, autoplay=False)
    challenges.win(stranger)
    challenge = challenges.send(stranger)
    challenges.answer(player, challenge, moves=26, started=True)
    hand_over()
    rows = challenges.results(stranger, challenge, "rank", "name")
    assert rows == [(1, "stranger"), (None, "owner (bot)")]
    assert BADGE in stranger.get(f"/challenges/{challenge}").text
    counts = {"players": 1, "won": 1, "best_moves": challenges.MOVES}
    assert stranger.get("/api/deals/1").json() == counts


def test_it_moves_no_puzzles_rating(bot, stranger, few_puzzles):  # noqa: F811
    def moves_it(visitor):
        puzzle = Puzzle.objects.filter(id=visitor.deal(puzzle="next")["puzzle"]["id"])
        before = puzzle.get().rating
        visitor.do("resign")
        solving.rating(visitor)
        return puzzle.get().rating != before

    assert (moves_it(bot), moves_it(stranger)) == (False, True)


def test_a_rating_that_a_guest_brought_is_not_among_the_best(bot, monkeypatch):
    monkeypatch.setattr(record, "FEWEST_LISTED", 1)
    for visitor, rating in (bot, 2000), (account("person"), 1500):
        ListedRacer.objects.create(player=contest.player_of(visitor), rating=rating, races=10)
    rows = record.best_racers(contest.player_of(bot)).rows
    assert [(row.rank, str(row.name)) for row in rows] == [(1, "person")]


def test_it_is_never_flagged(at_noon, bot, guest):
    contest.store_deal(contest.TODAY)
    contest.win(bot)
    housekeeping.tidy()
    assert not Flag.objects.exists() and not queue.unscreened().exists()
    contest.win(guest)
    housekeeping.tidy()
    assert queue.waiting().count() == 1
    log_in(guest)
    assert queue.waiting().count() == 0


def test_race_now_never_pairs_it(at_noon, bot, guest, stranger, time_machine):
    assert refusal(bot.post("/api/races/now", {})) == (400, "declined")
    assert "/races/now" in stranger.get("/friends").text
    assert "/races/now" not in bot.get("/friends").text
    waited_in = racing.race_now(guest)
    log_in(guest)
    race = racing.race_now(stranger)
    time_machine.shift(SEARCH)
    for visitor, own in (guest, waited_in), (stranger, race):
        assert racing.column(racing.see(visitor, own), "computer") == [None, 2]


def test_it_joins_a_race_by_its_link_under_its_label(at_noon, bot, stranger, time_machine):
    race = racing.do(stranger, racing.open_race(stranger, bot, rounds=1), "start")
    time_machine.shift(COUNTDOWN)
    game = racing.sit_down(bot, race)
    racing.sit_down(stranger, race)
    racing.win(bot)
    race = racing.do(stranger, race, "end")
    assert racing.places(race) == [("owner (bot)", 1), ("stranger", 2)]
    assert not RatedRace.objects.exists()
    for path in race["url"], "/players/owner":
        assert BADGE in stranger.get(path).text
    assert "Played by owner (bot)" in Visitor().get(f"/games/{game['id']}").text


def test_the_label_outlasts_a_wish_to_be_anonymous_but_not_a_ban(bot):
    bot.post("/accounts/privacy/", {"anonymous": True})
    assert str(public_name(Player.objects.get())) == "Anonymous (bot)"
    User.objects.update(is_active=False)
    assert str(public_name(Player.objects.get())) == "Removed player"

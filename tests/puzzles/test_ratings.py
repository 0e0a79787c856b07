import re
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import correlation, mean

import pytest
from django.db import connection

from games.core.ratings import NEWCOMER, Rating, after
from games.models import Deal, Game, Player, Puzzle, PuzzleAttempt
from games.moderation.verify import audit_site
from games.play.erasing import erase_account
from games.puzzles import stock
from games.puzzles.choosing import aim_for, next_puzzle
from games.puzzles.ratings import NEW_PUZZLE_DEVIATION
from tests.accounts.forms import log_in, sign_up
from tests.harness.visitors import RemoteVisitor, Visitor
from tests.moderation.conftest import act
from tests.puzzles.solving import miss, rating, shipped_id, solve

ONE, TWO, THREE = shipped_id(2), shipped_id(2, 1), shipped_id(3)


def puzzle_ratings():
    return dict(Puzzle.objects.values_list("id", "rating"))


def test_ratings_follow_the_strength_of_scripted_players():
    """Each puzzle's first rating is up to 300 points from how hard it truly is."""
    chance = Random(8)
    puzzles = [Rating(draft.rating, NEW_PUZZLE_DEVIATION) for draft in stock.shipped()[:240]]
    hardness = [puzzle.points + chance.uniform(-300, 300) for puzzle in puzzles]
    error = lambda: mean(abs(p.points - true) for p, true in zip(puzzles, hardness, strict=True))  # noqa: E731
    first_error, strengths, found = error(), range(900, 2400, 30), []
    for strength in chance.sample(strengths, len(strengths)):
        player, untried = NEWCOMER, set(range(len(puzzles)))
        for _ in range(40):
            aim = aim_for(player, chance)
            untried.remove(n := min(untried, key=lambda n: abs(puzzles[n].points - aim)))
            solved = chance.random() < 1 / (1 + 10 ** ((hardness[n] - strength) / 400))
            player, puzzles[n] = after(player, puzzles[n], won=solved)
        found.append((strength, player.points))
    assert correlation(*zip(*found, strict=True)) > 0.95
    assert mean(abs(strength - points) for strength, points in found) < 100
    assert error() < first_error


def test_the_next_puzzle_starts_easy_and_follows_the_rating(guest):
    assert guest.deal(puzzle="next")["puzzle"]["rating"] < 1100
    for points in 1300, 2000:
        chosen = next_puzzle(Player.objects.get(), Rating(points, 80))
        assert points - 200 < chosen.rating < points


def test_no_puzzle_comes_twice(guest, few_puzzles):
    seen = []
    for _ in few_puzzles:
        seen.append(guest.deal(puzzle="next")["puzzle"]["id"])
        guest.do("resign")
    assert sorted(seen) == sorted(draft.id for draft in few_puzzles)
    assert "every puzzle" in guest.post("/api/games", {"puzzle": "next"}).json()["error"]["message"]


def test_a_rating_that_fails_halfway_is_made_once(guest, few_puzzles):
    def fail_at_the_puzzle(execute, sql, *more):
        if re.match(r'UPDATE "?games_puzzle\b', sql):
            raise RuntimeError("The attempt is saved, and its puzzle is not.")
        return execute(sql, *more)

    miss(guest, ONE)
    first = Puzzle.objects.get(id=ONE)
    with connection.execute_wrapper(fail_at_the_puzzle), pytest.raises(RuntimeError):
        rating(guest)
    player, puzzle = after(NEWCOMER, Rating(first.rating, first.deviation), won=False)
    assert rating(guest) == rating(guest) == round(player.points)
    assert puzzle_ratings()[ONE] == puzzle.points > first.rating


def test_an_attempt_is_rated_once_across_a_kill_and_many_askers(own_site):
    visitor = RemoteVisitor(own_site)
    visitor.get("/puzzles")
    dealt = miss(visitor, ONE)["puzzle"]["rating"]
    own_site.kill()
    own_site.start()
    player, puzzle = after(NEWCOMER, Rating(dealt, NEW_PUZZLE_DEVIATION), won=False)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(rating, [visitor] * 4)) == {round(player.points)}
        assert len(set(pool.map(lambda _: visitor.deal(puzzle="next")["id"], range(4)))) == 1
    assert visitor.deal(puzzle=ONE)["puzzle"]["rating"] == round(puzzle.points)


def test_a_guest_who_signs_up_keeps_their_rating(guest, few_puzzles):
    solve(guest)
    before = rating(guest)
    sign_up(guest, "newcomer")
    assert rating(guest) == before > 1500


def test_a_login_keeps_the_first_result_at_each_puzzle(owner, guest, few_puzzles):
    first = miss(owner, ONE)
    rating(owner)
    repeat, second = solve(guest, ONE), solve(guest, TWO)
    overtaken = owner.deal(puzzle=TWO)
    still_open = guest.deal(puzzle=THREE)
    rating(guest)
    before = puzzle_ratings()
    assert "Puzzle: win in 2" in log_in(guest, "owner", follow=True).text

    attempts = PuzzleAttempt.objects.filter(place__gt=0).order_by("place")
    assert [attempt.game_id for attempt in attempts] == [first["id"], second["id"]]
    expected = NEWCOMER
    for attempt, solved in zip(attempts, (False, True), strict=True):
        puzzle = Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
        expected = after(expected, puzzle, won=solved)[0]
    assert rating(owner) == rating(guest) == round(expected.points)
    assert puzzle_ratings() == before
    practice = Game.objects.filter(practice=True).values_list("id", flat=True)
    assert set(practice) == {repeat["id"], overtaken["id"]}
    assert owner.deal(puzzle="next")["id"] == still_open["id"]
    assert not any(faults for _game, faults in audit_site())


def test_a_void_takes_an_attempt_out_of_the_rating_until_it_is_restored(owner, staff, few_puzzles):
    voided = solve(owner, ONE)
    dealt = miss(owner, TWO)["puzzle"]["rating"]
    before = rating(owner)
    act(staff, f"games/game/{voided['id']}/void")
    alone = after(NEWCOMER, Rating(dealt, NEW_PUZZLE_DEVIATION), won=False)[0]
    assert rating(owner) == round(alone.points) < before
    assert owner.deal(puzzle=ONE)["practice"]
    act(staff, f"games/game/{voided['id']}/restore")
    assert rating(owner) == before


def test_erasing_an_account_leaves_its_puzzles_for_others(owner, few_puzzles):
    solve(owner, ONE)
    rating(owner)
    erase_account(Player.objects.get().user)
    assert not (PuzzleAttempt.objects.exists() or Deal.objects.exists())
    assert solve(Visitor(), ONE)["par"] == 2

from collections import Counter
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from eightoff_site.ops.housekeeping import IDLE_WORK
from games import solver
from games.engine import pack, unpack
from games.models import Puzzle
from games.play import simple_player
from games.puzzles import stock, wins
from games.puzzles.making import make_puzzle
from tests.puzzles.solving import miss, par_after
from tests.solver.brute_force import brute_force_par

SHIPPED = stock.shipped()


def test_a_new_site_has_thousands_from_easy_to_hard(guest):
    assert not Puzzle.objects.exists()
    guest.deal(puzzle="next")
    assert Puzzle.objects.count() == len(SHIPPED) >= 2000
    lengths = Counter(Puzzle.objects.values_list("moves", flat=True))
    assert sorted(lengths) == list(range(2, 11))
    assert min(lengths.values()) >= 150
    bands = Counter(draft.rating // 200 * 200 for draft in SHIPPED)
    assert min(bands[band] for band in range(1000, 2200, 200)) >= 100


def test_a_shipped_puzzle_keeps_its_link():
    assert SHIPPED[0].id == "el4u52gs"


def test_writing_the_shipped_puzzles_again_gives_the_same():
    """They depend on which of a deal's shortest wins the solver chooses."""
    for seed, draft in enumerate(SHIPPED[:6]):
        assert make_puzzle(Random(seed), draft.moves) == draft


def test_every_shipped_n_is_proved_and_has_a_win_that_the_judge_accepts():
    for draft in SHIPPED:
        start = unpack(draft.board)
        found = solver.shortest(start)
        assert (found.moves, found.shortest) == (draft.moves, True), draft
        assert not start.autoplay()[1], draft
        marks, position, made = wins.marks_of(start, draft.wins), start, 0
        for move in found.line:
            position, made = position.play(move), made + (not move.goes_home)
            if not move.goes_home:
                assert wins.mark(pack(position.autoplay()[0]), made) in marks, draft


def test_a_sample_agrees_with_a_plain_search():
    for draft in Random(15).sample(SHIPPED, 18):
        assert brute_force_par(unpack(draft.board), 200_000, autoplay=True) == draft.moves, draft


def assert_judged_as_the_solver_does(draft, chance):
    """Tries every legal move, at each step of a shortest win chosen at random."""
    position = unpack(draft.board)
    marks = wins.marks_of(position, draft.wins)
    for made in range(1, draft.moves + 1):
        led_to = {str(move): wins.after(position, move) for move in position.legal_moves()}
        right = [move for move, par in par_after(position).items() if par == draft.moves - made]
        assert [m for m, to in led_to.items() if wins.mark(pack(to), made) in marks] == right
        position = led_to[chance.choice(right)]
    assert position.won


def test_exactly_the_shortest_wins_are_accepted():
    chance = Random(2)
    for draft in [*chance.sample(SHIPPED, 10), make_puzzle(chance, 4)]:
        assert_judged_as_the_solver_does(draft, chance)


def test_the_obvious_moves_fail_most_puzzles():
    def is_obvious(draft):
        position = unpack(draft.board)
        for _ in range(draft.moves):
            led_to = [to for _move, to in wins.choices(position)]
            position = max(led_to, key=simple_player.appeal, default=position)
        return position.won

    assert sum(map(is_obvious, Random(3).sample(SHIPPED, 60))) <= 20


def test_the_command_adds_that_many(db, few_puzzles):
    out = StringIO()
    call_command("puzzles", 2, stdout=out)
    assert out.getvalue() == "Puzzles made: 2. The site has 26.\n"
    for made in Puzzle.objects.exclude(id__in=[draft.id for draft in few_puzzles]):
        assert solver.shortest(made.start).moves == made.moves
    with pytest.raises(CommandError, match="at least 1"):
        call_command("puzzles", 0)


def test_more_are_made_at_idle_as_players_use_them_up(guest, few_puzzles, monkeypatch):
    monkeypatch.setattr(stock, "UNTRIED", len(few_puzzles))
    assert stock.top_up in IDLE_WORK
    assert not stock.top_up()
    miss(guest)
    assert [stock.top_up(), stock.top_up()] == [True, False]
    assert Puzzle.objects.count() == len(few_puzzles) + 1


def test_loading_that_was_cut_short_is_finished(db, few_puzzles):
    Puzzle.objects.bulk_create(map(stock.as_row, few_puzzles[:5]))
    Puzzle.objects.update(rating=1)
    stock.load_shipped()
    assert (Puzzle.objects.count(), Puzzle.objects.filter(rating=1).count()) == (24, 5)

import random

import pytest

from games import solver
from games.engine import Card, IllegalMove, Move, format_board, parse_line
from games.lessons.course import LESSONS
from games.models import Game, Player
from games.reading import read_board
from tests.lessons.judging import advice_after

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)


def moves_to_finish(lesson, position, made):
    """The solver's proved count, or None if the lesson can no longer be done."""
    win = solver.shortest(position)
    assert win.shortest or win.verdict == "unwinnable"
    too_long = lesson.within and win.moves is not None and made + win.moves > lesson.within
    return None if too_long else win.moves


@each_lesson
def test_a_lesson_is_a_true_position_that_takes_at_most_three_moves(lesson):
    assert read_board(format_board(lesson.start)) == lesson.start
    assert moves_to_finish(lesson, lesson.start, 0) in range(4)
    assert bool(lesson.start.autoplay()[1]) == bool(lesson.by_hand)


@each_lesson
def test_its_trap_is_a_trap(lesson):
    trap, card = lesson.trap, Card.parse(lesson.trap.card)
    position = lesson.start.play_line(parse_line(trap.after))
    assert moves_to_finish(lesson, position, 0) is not None
    moves = [m for m, led in position.legal_moves().items() if (led, m.target) == (card, trap.pile)]
    assert bool(moves) == trap.legal
    if trap.legal:
        assert moves_to_finish(lesson, position.play(moves[0]), 1) is None
    else:
        source = next(n for n, column in enumerate(position.columns, 1) if card in column)
        with pytest.raises(IllegalMove):
            position.play(Move(str(source), trap.pile))


def wander(lesson, dice):
    position, moves = lesson.start, []
    for _ in range(dice.randrange(4)):
        choices = sorted(move for move in position.legal_moves() if not move.goes_home)
        if not choices:
            break
        moves.append(dice.choice(choices))
        position = position.play(moves[-1]).autoplay()[0]
    return lesson, position, moves


def test_the_page_judges_and_advises_as_the_solver_does():
    dice = random.Random(8)
    walks = [wander(lesson, dice) for lesson in LESSONS if not lesson.by_hand for _ in range(15)]
    walks = [(lesson, position, moves) for lesson, position, moves in walks if not position.won]
    advice = advice_after((lesson, moves) for lesson, _, moves in walks)
    assert None in advice
    for (lesson, position, moves), best in zip(walks, advice, strict=True):
        left = moves_to_finish(lesson, position, len(moves))
        assert (best is None) == (left is None)
        if best:
            assert solver.shortest(position.play(Move.parse(best))).moves == left - 1


def test_the_page_stores_nothing(client, db):
    assert client.get("/learn").status_code == 200
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)

"""Random positions and games in every documented form: read right, and with no word unseen."""

import random
import re

import pytest

from games.engine import EngineError, MalformedBoard, Rules, deal
from games.reading import read_board, read_game
from tests.reading import writing

SEEDS = range(4)
STRAYS = ["oops", "blunder", "resigned", "x", "9z", "hm?!", "100", "año", "e4!"]


def random_game(chance):
    """The deal's number if the game starts from one, its start, and its line."""
    number, rules = chance.randint(1, 10**6), Rules(chance.randint(4, 8), chance.random() < 0.5)
    start = position = deal(number, rules)
    if chance.random() < 0.8:  # take cards home from wherever they lie, to reach the end of a game
        number, most = None, chance.randint(0, 13)
        homes = tuple(chance.randint(max(most - 3, 0), most) for _ in range(4))

        def stays(card):
            return card and card.rank > homes[card.suit]

        columns = tuple(tuple(filter(stays, column)) for column in start.columns)
        cells = tuple(card if stays(card) else None for card in start.cells)
        position = type(start)(columns, cells, homes, rules.any_card)
        start = position = position.play_line(random_line(position, chance, 25))
    return number, start, random_line(start, chance, 14)


def random_line(position, chance, most):
    line = []
    for _ in range(chance.randint(0, most)):
        if moves := list(position.legal_moves()):
            line.append(chance.choice(moves + [x for x in moves if x.target.isdigit()] * 4))
            position = position.play(line[-1])
    return tuple(line)


def written_game(chance):
    number, start, line = random_game(chance)
    if chance.random() < 0.2:
        text = writing.as_a_solution(start, line, chance)
    elif number and chance.random() < 0.5:
        text = f"Deal {number}\n{writing.listed(line, chance)}"
    else:
        text = chance.choice(writing.BOARDS)(start, chance) + writing.listed(line, chance)
    return text + writing.rules_of(start), (start, line)


def may_be_read_in_two_ways(text):
    """Unlabelled lines that mark no gap, or blank lines: the docs promise only a refusal."""
    return not re.search(r"^(:|-$|Column|1[.:] .*\n2|\{)|---", text, re.M)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_in_any_documented_form_comes_back_the_same(seed):
    chance, refused = random.Random(seed), 0
    for _ in range(150):
        text, game = written_game(chance)
        source = writing.saved(text, chance)
        try:
            assert read_game(source) == game, text
            assert read_board(source) == game[0], text
        except MalformedBoard as error:
            assert re.search("could be rows or columns|is blank", str(error)), text
            assert may_be_read_in_two_ways(text), text
            refused += 1
    assert refused < 10


@pytest.mark.parametrize("seed", SEEDS)
def test_a_list_without_its_foundation_moves_keeps_every_other_move(seed):
    chance = random.Random(seed)
    for _ in range(30):
        start = position = random_game(chance)[1]
        played = []
        while len(played) < 12 and (
            moves := [x for x in position.legal_moves() if not x.goes_home]
        ):
            played.append(chance.choice(moves))
            position = position.play(played[-1]).autoplay()[0]
        text = writing.parseable(start) + writing.listed(played, chance) + writing.rules_of(start)
        kept = [move[:2] for move in read_game(text).line if not move.goes_home]
        assert kept == [move[:2] for move in played], text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_stray_word_is_reported_wherever_it_stands(seed):
    """The docs allow a title above the board, and a comment. Neither may change the game."""
    chance, tried = random.Random(seed), 0
    while tried < 200:
        text, game = written_game(chance)
        if read_or_error(text) != game:
            continue
        lines, stray = text.splitlines(), chance.choice(STRAYS)
        for place in chance.sample(range(len(lines)), min(len(lines), 4)):
            line = lines[place]
            cut = chance.choice([0, len(line), *(x.start() for x in re.finditer(" ", line))])
            changed = chance.choice([[f"{line[:cut]} {stray} {line[cut:]}"]] * 3 + [[line, stray]])
            damaged = "\n".join([*lines[:place], *changed, *lines[place + 1 :]])
            found, tried = read_or_error(damaged), tried + 1
            if not isinstance(found, EngineError):
                above = damaged.partition(f" {stray} " if len(changed) == 1 else f"\n{stray}")[0]
                is_title = not above.removeprefix(writing.SOLVER_START.strip()).strip()
                assert found == game and (is_title or (line[:cut] == "#" and "Rules" in line)), (
                    damaged
                )


def read_or_error(text):
    try:
        return read_game(text)
    except EngineError as error:
        return error

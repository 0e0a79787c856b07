"""A reason is true of its line. The checker has its own rules, on plain lists of card codes."""

import random
from collections import Counter
from itertools import accumulate

import pytest

from games import solver
from games.analysis import reasons
from games.engine import Position, Rules, deal, parse_line

RANKS = "A23456789TJQK"
EVERY_RULE = [Rules(cells, any_card) for cells in range(4, 9) for any_card in (False, True)]


class Cards:
    def __init__(self, position):
        self.columns = [[str(card) for card in column] for column in position.columns]
        self.cells = [str(card) for card in position.cells if card is not None]
        self.size, self.any_card = len(position.cells), position.any_card

    def pile_of(self, card):
        return next((pile for pile in (*self.columns, self.cells) if card in pile), None)

    def place_of(self, card):
        """The card that it lies on, or "empty", "cell" or "home"."""
        pile = self.pile_of(card)
        if pile is None or pile is self.cells:
            return "cell" if pile else "home"
        return pile[pile.index(card) - 1] if pile.index(card) else "empty"

    def try_to_move(self, card, place):
        pile = self.pile_of(card)
        run = [card] if pile is self.cells else pile[pile.index(card) :]
        free = self.size - len(self.cells)
        if place == "home":
            target, room = [], card[0] == "A" or self.pile_of(below(card)) is None
        elif place == "cell":
            target, room = self.cells, free > 0 and pile is not self.cells
        else:
            tops = [column[-1] if column else "empty" for column in self.columns]
            if place not in tops:
                return False
            target = self.columns[tops.index(place)]
            spare = tops.count("empty") - (place == "empty") if self.any_card else 0
            room = (free + 1) * 2**spare
        if len(run) > room or run[1:] != [below(each) for each in run[:-1]]:
            return False
        for each in run:
            pile.remove(each)
        target.extend(run)
        return True


def below(card):
    return RANKS[RANKS.index(card[0]) - 1] + card[1]


def told_by_cards(positions, line):
    pairs = zip(positions, positions[1:], line, strict=False)
    leaders = ((str(before.legal_moves()[move]), after) for before, after, move in pairs)
    return [(card, Cards(after).place_of(card)) for card, after in leaders]


def is_cured(cards, steps, give_room):
    """Whether the first step that fails was only short of that room."""
    stuck = next(step for step in steps if not cards.try_to_move(*step))
    give_room()
    return cards.try_to_move(*stuck)


def check(reason, before, after, steps):
    effect, card, goal = reason["effect"], reason["card"], reason["goal"]
    (moved, place), *rest = steps
    if effect == "goes_home":
        assert (moved, place) == (goal, "home")
        return
    to_the_goal = rest[: rest.index((goal, "home")) + 1]
    without, with_it = Cards(before), Cards(after)
    assert all(with_it.try_to_move(*step) for step in to_the_goal)
    failed = [step for step in to_the_goal if not without.try_to_move(*step)]
    assert [each for each, where in failed if where == "home"] == [goal]

    roomier = Cards(before)
    before, after = Cards(before), Cards(after)
    assert goal in [each for column in before.columns for each in column[:-1]]
    if effect in ("uncovers", "digs"):
        column = before.pile_of(card)
        assert column.index(card) < column.index(moved)
        assert (after.pile_of(card)[-1] == card) == (effect == "uncovers")
        assert any(card in step for step in failed)
    elif effect == "makes_place":
        assert (card, moved) in failed
    elif effect == "frees_cell":
        assert len(after.cells) == len(before.cells) - 1
        assert is_cured(roomier, to_the_goal, lambda: setattr(roomier, "size", roomier.size + 1))
    elif effect == "empties_column":
        assert after.columns.count([]) == before.columns.count([]) + 1
        assert is_cured(roomier, to_the_goal, lambda: roomier.columns.append([]))
    else:
        assert effect == "prepares"


def seeded_wins(rules):
    """Shortest wins from deals that a few random moves have stirred."""
    dice = random.Random(f"{rules.cells} {rules.any_card}")
    while True:
        position = deal(dice.randrange(1, 10**6), rules)
        for _ in range(dice.randrange(3)):
            if moves := sorted(position.legal_moves()):
                position = position.play(dice.choice(moves))
        win = solver.shortest(position, solver.Budget(seconds=0.05))
        if win.line:
            yield position, win


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_every_reason_along_a_win_is_true_of_the_rest_of_it(rules):
    effects, wins = Counter(), seeded_wins(rules)
    for start, win in (next(wins) for _ in range(3)):
        positions = list(accumulate(win.line, Position.play, initial=start))
        steps = told_by_cards(positions, win.line)
        for place in range(len(steps)):
            reason = reasons.of(positions[place], win.line[place:])
            assert reason or not win.shortest, "a shortest win has no move to spare"
            if reason:
                check(reason, positions[place], positions[place + 1], steps[place:])
                effects[reason["effect"]] += 1
    assert {"goes_home", "uncovers", "digs"} <= set(effects)


def test_the_goal_is_the_card_that_needs_the_move_and_not_just_the_next_one_home():
    line = parse_line("7e 6f 6g 6h 6h gh 7g 7k 7h")
    assert reasons.of(deal(1), line) == {"effect": "digs", "card": "AH", "goal": "AH"}
    assert reasons.of(deal(1), line[:-2]) is None


def test_an_empty_line_has_no_reason():
    assert reasons.of(deal(1), ()) is None

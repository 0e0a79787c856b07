"""Every claim that a guided deal makes, held to the solver and the rules."""

from functools import cache

import pytest

from games import solver
from games.engine import CELLS, Card, IllegalMove, Move, deal, parse_line
from games.lessons.deals import DEALS, EMPTY_COLUMN, FIRST_DIG, TEMPTING_BUILDS
from games.puzzles.wins import after, choices
from tests.lessons.judging import advice_after

each_deal = pytest.mark.parametrize("guided", DEALS, ids=lambda guided: guided.slug)


@cache
def par(position):
    win = solver.shortest(position)
    assert win.shortest or win.verdict == "unwinnable"
    return win.moves


def waste(position, move):
    """None if the move loses."""
    left = par(after(position, move))
    return None if left is None else left + 1 - par(position)


def cards(codes):
    return [Card.parse(code) for code in codes.split()]


def on_top_of(code, position):
    (card,) = cards(code)
    column = next(column for column in position.columns if card in column)
    return list(column[column.index(card) + 1 :])


def sent_home(before, later):
    def in_play(position):
        return {card for pile in (*position.columns, position.cells) for card in pile} - {None}

    return in_play(before) - in_play(later)


def played(position, moves):
    return position.play_line(parse_line(moves)).autoplay()[0]


def best_ways(position, goal, most):
    """Each start of a shortest win that has the goal home within so many moves, and its end."""
    if position.foundations[goal.suit] > goal // 4:
        yield [], position
    elif most:
        for move, led_to in choices(position):
            if waste(position, move) == 0:
                yield from (([move, *way], end) for way, end in best_ways(led_to, goal, most - 1))


@each_deal
def test_the_stages_make_a_shortest_win(guided):
    legs = list(guided.legs())
    assert not deal(guided.number).autoplay()[1]
    assert legs[-1].end.won
    assert sum(len(leg.cards) for leg in legs) == par(deal(guided.number))


@each_deal
def test_each_temptation_wastes_what_it_says(guided):
    tempting = [(leg.start, each) for leg in guided.legs() for each in leg.stage.temptations]
    assert tempting
    for position, temptation in tempting:
        assert waste(position, Move.parse(temptation.move)) == temptation.wastes > 0


@each_deal
def test_the_page_accepts_every_best_way_to_a_goal_and_no_other_move(guided):
    walks, expected, made, position = [], [], [], deal(guided.number)
    for leg in guided.legs():
        ways = [way for way, _end in best_ways(position, leg.goal, len(leg.cards))]
        assert {len(way) for way in ways} == {len(leg.cards)}
        for way in ways:
            for length in range(len(way)):
                here = position
                for move in way[:length]:
                    here = after(here, move)
                for move, led_to in choices(here):
                    tried = [*way[:length], move]
                    if not led_to.won:
                        walks.append((guided, [*made, *tried]))
                        expected.append(any(each[: length + 1] == tried for each in ways))
        made, position = [*made, *parse_line(leg.stage.moves)], leg.end
    assert [advice is not None for advice in advice_after(walks)] == expected


def test_the_deepest_dig_is_the_only_best_one_because_it_pays_cells_back():
    first, second, third, *_ = FIRST_DIG.legs()
    start = first.start
    assert [len(on_top_of(ace, start)) for ace in ("AH", "AD", "AS")] == [2, 2, 4]
    assert [str(move) for move, _ in choices(start) if waste(start, move) == 0] == ["3e"]
    assert sent_home(start, first.end) == set(cards("AS 2S 3S 4S"))
    for dig, ace in ("4e 4f", "AH"), ("2e 2f", "AD"):
        assert sent_home(start, played(start, dig)) == set(cards(ace))
    assert [leg.start.free_cells for leg in (first, second, third)] == [4, 3, 1]
    assert len(on_top_of("2H", third.start)) == 2
    assert third.end.free_cells == 1
    assert third.start.play(Move.parse("74")).columns[3][-2:] == tuple(cards("9C 8C"))


def test_a_column_is_worth_emptying_only_once_a_king_is_in_the_way():
    first, _, _, early, timely, spare, _ = EMPTY_COLUMN.legs()
    assert sent_home(first.start, first.end) == set(cards("AS 2S 3S 4S 5S 6S"))
    assert early.start.columns[3] == tuple(cards("4H"))
    assert not any(card.is_king for card in on_top_of(str(early.goal), early.start))
    assert (on_top_of("5C", timely.start), timely.start.free_cells) == (cards("KS"), 0)
    best = [move for move, _ in choices(timely.start) if waste(timely.start, move) == 0]
    assert [timely.start.play(move).columns.count(()) for move in best] == [1]
    kings = [card for card in spare.start.cells if card is not None and card.is_king]
    assert (len(kings), spare.start.columns.count(())) == (2, 1)
    assert not {card for leg in list(EMPTY_COLUMN.legs())[5:] for card in leg.cards} & set(kings)


def test_the_tempting_builds_bury_a_card_or_free_none():
    first, burying, full, freeing, *_ = TEMPTING_BUILDS.legs()
    assert sent_home(first.start, first.end) == set(cards("AC 2C"))
    assert first.start.free_cells - first.end.free_cells == 3
    assert on_top_of("3C", played(burying.start, "54")) == cards("8D 7D")
    assert (full.start.free_cells, len(full.start.legal_moves())) == (0, 3)
    assert sum(waste(full.start, move) != 0 for move in full.start.legal_moves()) == 2
    with pytest.raises(IllegalMove):
        played(full.start, "72 23")
    assert played(full.start, "48").columns[3][-1] == Card.parse("7H")
    best = [move for move, _ in choices(freeing.start) if waste(freeing.start, move) == 0]
    assert [move.source in CELLS for move in best] == [True]

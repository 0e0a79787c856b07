"""Scripted players, for proving what the coach says. None uses the coach's own sorting.

Each follows a shortest win, except when it gives in to its habit or makes a random move. It takes
back half of its losing moves, and resigns after the others.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from games import solver
from games.coach.choices import Step, choices_in
from games.coach.findings import LATEST, Score, Slip, habits_in
from games.coach.judging import Judge
from games.engine import CELLS, COLUMNS, deal, format_line

_BUDGET = solver.Budget(seconds=60)
_MOST_COMMANDS = 150


class Style(NamedTuple):
    habit: str | None = None
    gives_in: float = 0.5  # of the times that its habit tempts it
    noise: float = 0.03  # of its other moves


PERFECT, STEADY = Style(noise=0), Style(noise=0.2)


class Played(NamedTuple):
    number: int
    commands: list[str]  # moves, and "undo"
    steps: list[Step]
    won: bool


def _temptations(habit, position, shortest):
    """The moves that the habit would play here. Most kinds include some that do no harm."""

    def left_after(move):
        return shortest(position.play(move)).moves

    def is_best(move):
        return left_after(move) == shortest(position).moves - 1

    moves = [move for move in position.legal_moves() if not move.goes_home]
    parks = [move for move in moves if move.target in CELLS]
    builds = [move for move in moves if move.source in COLUMNS and move.target in COLUMNS]
    unparks = [move for move in moves if move.source in CELLS]
    fills = [move for move in builds + unparks if not position.columns[int(move.target) - 1]]
    match habit:
        case "last_cell":
            return [move for move in parks if position.free_cells == 1 and left_after(move) is None]
        case "missed_build":
            return parks if any(map(is_best, builds)) else []
        case "missed_unpark":
            return parks if any(map(is_best, unparks)) and not any(map(is_best, builds)) else []
        case "wrong_card":
            return [] if any(map(is_best, builds + unparks)) else parks
        case "needless_build":
            return [move for move in builds if move not in fills]
        case "early_unpark":
            return [move for move in unparks if move not in fills]
        case "hasty_column":
            return [move for move in fills if position.legal_moves()[move] != _base(position, move)]
    return []


def _base(position, move):
    return position.columns[int(move.source) - 1][0] if move.source in COLUMNS else None


def play(style, number, dice):
    """A game of that deal, with autoplay on."""
    position = deal(number)
    search = solver.shortest_after(position)
    shortest = cache(lambda at: search(at.autoplay()[0], _BUDGET))
    commands, steps, cursor = [], [], 0
    while not position.won and shortest(position).moves is not None:
        if len(commands) > _MOST_COMMANDS:
            break
        move = _choose(style, position, shortest, dice)
        after, auto = position.play(move).autoplay()
        commands.append(str(move))
        steps.append(Step(len(commands), cursor + 1, str(move), format_line(auto)))
        if shortest(after).moves is None and dice.random() < 0.5:
            commands.append("undo")
        else:
            position, cursor = after, cursor + 1
    return Played(number, commands, steps, position.won)


def _choose(style, position, shortest, dice):
    if homes := position.autoplay()[1]:  # only at the deal
        return homes[0]
    gives_in = dice.random() < style.gives_in
    if gives_in and (tempting := _temptations(style.habit, position, shortest)):
        return dice.choice(tempting)
    if dice.random() < style.noise:
        by_card = {(card, m.target in CELLS): m for m, card in position.legal_moves().items()}
        return dice.choice(list(by_card.values()))
    return shortest(position).line[0]


def studied_games(style, count, seed):
    """That many games, each as the coach scores it and with its mistakes, without a database."""
    dice, games = Random(f"{style} {seed}"), []
    while len(games) < count:
        played = play(style, dice.randrange(1, 2**31), dice)
        start, name = deal(played.number), str(played.number)
        judge = Judge(start)
        judged = list(filter(None, map(judge.judge, reversed(choices_in(start, played.steps)))))
        slips = [Slip(name, fault.habit, fault.cost) for _, fault in judged if fault]
        if judged:
            games.append((Score(name, len(judged), len(slips)), slips))
    return games


def habits_named(games):
    latest = games[-LATEST:]
    slips = [slip for _, its_slips in latest for slip in its_slips]
    return [habit.key for habit in habits_in([score for score, _ in latest], slips)]


def play_through(visitor, played):
    """Play the game on the site, to its end."""
    visitor.deal(deal=played.number)
    for command in played.commands:
        visitor.do("undo") if command == "undo" else visitor.play(command)
    return visitor.game if visitor.game["final"] else visitor.do("resign")

"""The computer racers on 500 medium deals, and a steady player who presses "Race now".

    python -m tests.benchmarks.computers [--deals 500]

All but the CPU times is seeded, and so is the same on any machine.
"""

import argparse
import os
import time
from itertools import combinations, count, islice, pairwise
from math import exp, log
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

import django

LIMIT_MS = 15 * 60_000
NEWCOMERS_LEVEL = 2  # which has a newcomer's rating, and so fixes the others'
PASSES = 4
PLAYERS, RACES = 400, 20


class Result(NamedTuple):
    """Of one game. The lower its score, the better its place."""

    clock_ms: int | None
    home: int
    over_par: int
    undos: int
    gave_up: bool

    @property
    def score(self):
        return (0, self.clock_ms) if self.clock_ms else (1, -self.home)


def result_of(script, par, slower=1):
    from games.engine import unpack

    steps = script.until(LIMIT_MS / slower)
    last, ended = steps[-1], steps == script.steps
    return Result(
        last.at_ms * slower if ended and script.wins else None,
        unpack(last.board).cards_home,
        last.moves - par,
        sum(step.do == "undo" for step in steps),
        ended and not script.wins,
    )


def graded_deals(grade):
    from games import solver
    from games.engine import deal

    for number in count(1):
        found = solver.assess(deal(number))
        if found.difficulty == grade:
            yield number, found.solution


def play_all(grade, deals):
    """Each deal's par and scripts by level, and the CPU that writing those five took."""
    from games.engine import deal
    from games.races.computers.levels import LEVELS
    from games.races.computers.playing import play

    games, seconds = [], []
    for number, win in islice(graded_deals(grade), deals):
        start, began = deal(number), time.process_time()
        scripts = {n: play(start, win.line, level, f"{number} {n}") for n, level in LEVELS.items()}
        seconds.append(time.process_time() - began)
        games.append((win.moves, scripts))
    return games, seconds


def fitted_ratings(results):
    """Openskill rates every pair of levels on every deal, as sure of each as the site is.

    It goes through the deals several times, and each rating is the mean over the last.
    """
    from games.core.ratings import NEWCOMER, after
    from games.races.computers.levels import LEVELS

    points = dict.fromkeys(results, NEWCOMER.points)
    for _pass in range(PASSES):
        history = []
        for race in zip(*results.values(), strict=True):
            scores = dict(zip(results, (result.score for result in race), strict=True))
            for pair in combinations(results, 2):
                winner, loser = sorted(pair, key=scores.get)
                if scores[winner] != scores[loser]:
                    both = (LEVELS[n].rating._replace(points=points[n]) for n in (winner, loser))
                    points[winner], points[loser] = (r.points for r in after(*both, won=True))
            history.append(dict(points))
    means = {n: fmean(each[n] for each in history) for n in results}
    return {n: round(mean - means[NEWCOMERS_LEVEL] + NEWCOMER.points) for n, mean in means.items()}


def steady_player(games, minutes, dice):
    """The share of each race, from the first on, that such players win.

    One plays as the level nearest in speed does, on another of the deals, with its pauses
    stretched to a median of so many minutes. Its rating and opponents come from the site's code.
    """
    from games.core.ratings import NEWCOMER, after
    from games.races.computers.levels import LEVELS, nearest

    usual = {n: median(scripts[n].steps[-1].at_ms for _par, scripts in games) for n in LEVELS}
    like = min(usual, key=lambda n: abs(log(usual[n] / (minutes * 60_000))))
    wins = [0] * RACES
    for _player in range(PLAYERS):
        rating = NEWCOMER
        for race in range(RACES):
            level = nearest(rating)
            (par, own), (_par, others) = dice.sample(games, 2)
            mine = result_of(own[like], par, slower=minutes * 60_000 / usual[like])
            won = mine.score < result_of(others[level.number], par).score
            rating = after(rating, level.rating, won=won)[0]
            wins[race] += won
    return [count / PLAYERS for count in wins]


def print_levels(games):
    from games.play.clock import as_text
    from games.races.computers.levels import LEVELS

    results = {n: [result_of(scripts[n], par) for par, scripts in games] for n in LEVELS}
    beats = {
        upper: fmean(a.score < b.score for a, b in zip(results[upper], results[lower], strict=True))
        for lower, upper in pairwise(LEVELS)
    }
    ratings = fitted_ratings(results)
    print("level, median win, over par, undos, gave up, out of time, beats below, rating (stored)")
    for n, played in results.items():
        won = [each for each in played if each.clock_ms]
        print(
            n,
            as_text(round(median(each.clock_ms for each in won))),
            median(each.over_par for each in won),
            median(each.undos for each in played),
            f"{fmean(each.gave_up for each in played):.1%}",
            f"{fmean(not (each.clock_ms or each.gave_up) for each in played):.1%}",
            f"{beats[n]:.1%}" if n in beats else "-",
            f"{ratings[n]} ({LEVELS[n].points})",
            sep=", ",
        )


def print_steady_players(games):
    print("a steady player's median minutes, share won of races 1-10, of race 10, of races 11-20")
    for step in range(9):
        minutes = exp(log(8) * (8 - step) / 8)
        shares = steady_player(games, minutes, Random(step))
        figures = fmean(shares[:10]), shares[9], fmean(shares[10:])
        print(f"{minutes:.1f}", *(f"{share:.0%}" for share in figures), sep=", ")


def print_cpu(grade, seconds):
    figures = median(seconds), quantiles(seconds, n=100, method="inclusive")[98], max(seconds)
    times = "CPU median {:.0f} ms, 99th percentile {:.0f}, slowest {:.0f}"
    print(f"Five on {len(seconds)} {grade} deals:", times.format(*(1000 * s for s in figures)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals = parser.parse_args().deals
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from games import solver

    solver.warm()
    games, seconds = play_all("medium", deals)
    print_levels(games)
    print_steady_players(games)
    print_cpu("medium", seconds)
    print_cpu("expert", play_all("expert", deals // 10)[1])


if __name__ == "__main__":
    main()

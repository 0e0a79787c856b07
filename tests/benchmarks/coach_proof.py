"""Whether the coach tells scripted players the truth. It is seeded, and needs no server.

    python -m tests.benchmarks.coach_proof [GAMES]

Each player plays GAMES random deals. A trial is a career drawn from those, with no game twice. It
exits non-zero if a target is missed.
"""

import statistics
import sys
import time
from random import Random

import django
from django.conf import settings

TRIALS, CAREER = 1000, 20
NAMED_FIRST, FALSELY_IMPROVED = 0.9, 0.1


def main(count):
    from games.coach.findings import trend_of
    from games.coach.habits import HABITS
    from tests.coach.players import PERFECT, STEADY, Style, habits_named, studied_games

    dice, met = Random(8), True

    def careers(games, length=CAREER):
        return [dice.sample(games, length) for _ in range(TRIALS)]

    def improved(careers):
        return statistics.fmean(trend_of([s for s, _ in each]).improved for each in careers)

    for habit in HABITS:
        games = studied_games(Style(habit), count, seed=1)
        first = statistics.fmean(habits_named(each)[:1] == [habit] for each in careers(games))
        met &= first >= NAMED_FIRST
        print(f"{habit}: named first in {first:.1%} of trials", flush=True)

    mistakes = sum(score.mistakes for score, _ in studied_games(PERFECT, count, seed=1))
    met &= not mistakes
    print(f"perfect: {mistakes} mistakes in {count} games")

    steady = studied_games(STEADY, count, seed=1)
    for length in CAREER, 40:
        told = improved(careers(steady, length))
        met &= told < FALSELY_IMPROVED
        print(f"steady, after {length} games: told that they improved in {told:.1%} of trials")

    better = studied_games(STEADY._replace(noise=STEADY.noise / 4), count, seed=1)
    told = improved(map(list.__add__, careers(steady, 10), careers(better, 10)))
    print(f"a quarter of the random moves in the last ten: told so in {told:.1%} of trials")
    print(f"{time.process_time():.0f} s of CPU")
    return met


if __name__ == "__main__":
    settings.configure()
    django.setup()
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 200))

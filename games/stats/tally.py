"""The figures for any set of results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median

from games.stats.results import Result


@dataclass(frozen=True)
class Tally:
    """Times and moves are those of wins. A figure with nothing to rest on is None."""

    played: int
    won: int
    lost: int
    win_rate: float | None  # from 0 to 1
    current_streak: int
    best_streak: int
    best_time_ms: int | None
    typical_time_ms: int | None
    moves_over_par: float | None
    clean_wins: int
    wins_at_par: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> Tally:
        wins = [result for result in results if result.won]
        times = [win.clock_ms for win in wins]
        over_par = [win.over_par for win in wins if win.over_par is not None]
        current_streak, best_streak = _streaks(results)
        return cls(
            played=len(results),
            won=len(wins),
            lost=len(results) - len(wins),
            win_rate=len(wins) / len(results) if results else None,
            current_streak=current_streak,
            best_streak=best_streak,
            best_time_ms=min(times, default=None),
            typical_time_ms=round(median(times)) if times else None,
            moves_over_par=fmean(over_par) if over_par else None,
            clean_wins=sum(not (win.assisted or win.undos) for win in wins),
            wins_at_par=over_par.count(0),
        )


def _streaks(results: Sequence[Result]) -> tuple[int, int]:
    run = best = 0
    for result in results:
        run = run + 1 if result.won else 0
        if run > best:
            best = run
    return run, best

"""The figures for any set of results."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from games.history.results import Results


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
    def of(cls, results: Results) -> Tally:
        wins, played = results.where(results.won), results.won.size
        won, over_par = wins.won.size, wins.over_par[~np.isnan(wins.over_par)]
        losses = np.flatnonzero(results.won == 0)
        streaks = np.diff(losses, prepend=-1, append=played) - 1
        return cls(
            played=played,
            won=won,
            lost=losses.size,
            win_rate=won / played if played else None,
            current_streak=int(streaks[-1]),
            best_streak=int(streaks.max()),
            best_time_ms=int(wins.clock_ms.min()) if won else None,
            typical_time_ms=round(float(np.median(wins.clock_ms))) if won else None,
            moves_over_par=float(over_par.mean()) if over_par.size else None,
            clean_wins=int(np.sum((wins.assisted == 0) & (wins.undos == 0))),
            wins_at_par=int(np.sum(over_par == 0)),
        )

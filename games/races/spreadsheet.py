"""A series' results as CSV: a row for each player, best first, with columns for each round."""

from games.core.downloads import csv_lines
from games.races import results
from games.races.scoring import Scored
from games.races.snapshot import Snapshot

_OVERALL = ("rank", "name", "guest", "points", "wins", "winning_seconds")
_EACH_ROUND = ("place", "points", "won", "seconds", "home", "moves")


def written(snapshot: Snapshot) -> bytes:
    races = [each.race for each in results.played(snapshot)]
    headings = (f"round_{race.round}_{column}" for race in races for column in _EACH_ROUND)
    rows: list[list[object]] = [[*_OVERALL, *headings]]
    for total in snapshot.totals:
        name = snapshot.names[total.player]
        row = [total.rank, name.short, name.sort == "guest"]
        row += [total.points, total.wins, total.winning_ms / 1000]
        for race in races:
            row += _cells(total.rounds.get(race.id))
        rows.append(row)
    return csv_lines(rows)


def _cells(scored: Scored | None) -> list[object]:
    if scored is None:
        return [None] * len(_EACH_ROUND)
    seat, place, points = scored
    return [place, points, seat.has_won, (seat.clock_ms or 0) / 1000, seat.home, seat.moves]

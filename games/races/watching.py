"""Reading a race for those who have it open, which is also what moves it along."""

from collections.abc import Collection

from games.core.side_writes import on_the_side
from games.models import Race
from games.races import snapshot
from games.races.computers import preparing
from games.races.rated import pairing
from games.races.snapshot import Snapshot


def read(race_id: str, viewers: Collection[int] = (), *, often: bool = False) -> Snapshot | None:
    found = _follow(race_id, viewers, often=often)
    if found and found.is_searching and any(map(found.seat_of, viewers)):
        with on_the_side():
            pairing.try_to_pair(found.race)
        found = _follow(race_id, viewers)
    if found and found.lacks_scripts and preparing.prepare_soon(found.race.id):
        found = _follow(race_id, viewers)
    return found


def _follow(race_id: str, viewers: Collection[int], *, often: bool = False) -> Snapshot | None:
    """The lobby in which a player waited leads to the race that they were paired into."""
    if found := snapshot.read(race_id, viewers, often=often):
        return found
    joined = Race.objects.filter(absorbed=race_id).first()
    return snapshot.read(joined.id, viewers) if joined else None

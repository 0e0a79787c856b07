"""The model's own record of who played what. It imports nothing from the product."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

ABANDONED_AFTER = timedelta(days=30)


@dataclass(frozen=True)
class Kind:
    """The rules of one kind of game. The defaults are those that most contests share."""

    name: str
    has_undo: bool = True
    has_help: bool = True
    counts_from_deal: bool = True
    in_statistics: bool = True
    repeat_is_practice: bool = False


ORDINARY = Kind("ordinary", counts_from_deal=False, repeat_is_practice=True)


@dataclass(eq=False, repr=False)
class Person:
    """An account, or a guest. A guest shows `name` only after joining others under it."""

    name: str
    is_account: bool = False
    banned: bool = False
    shows_history: bool = False
    games: list["Game"] = field(default_factory=list)

    def __repr__(self):
        return repr(self.name)

    @property
    def is_listed(self):
        return self.is_account and not self.banned

    def games_of(self, kind):
        return [game for game in self.games if game.kind == kind]

    def results(self):
        """The games that statistics count, in the order of their last play."""
        counted = (game for game in self.games if game.counts and game.kind.in_statistics)
        return sorted(counted, key=lambda game: game.played_at)

    def has_finished(self, cards):
        return any(game.has_result and game.cards == cards for game in self.games)


@dataclass(eq=False, repr=False)
class Game:
    """A game whose cards were sent to its owner."""

    number: int  # in the order dealt. Steps name a game by it.
    id: str
    kind: Kind
    owner: Person | None  # None once the account is deleted
    cards: object  # equal for two games of one deal under the same rules
    played_at: datetime
    touched_at: datetime
    closes_at: datetime | None = None
    practice: bool = False
    status: str = "playing"
    final: bool = False
    void: bool = False
    assisted: bool = False
    has_moved: bool = False
    line: list[str] = field(default_factory=list)  # the moves that stand, without autoplay
    undos: int = 0
    ended_at: datetime | None = None
    # The server measures or finds these, so the model takes them from the game's state.
    home: int = 0
    clock_ms: int = 0
    par: int | None = None

    def __repr__(self):
        return str(self.number)

    @property
    def started(self):
        return self.has_moved or self.kind.counts_from_deal

    @property
    def has_result(self):
        return self.started and self.status != "playing"

    @property
    def counts(self):
        return self.has_result and not (self.practice or self.void)

    @property
    def won(self):
        return self.status == "won"

    @property
    def moves(self):
        return sum(not move.endswith("h") for move in self.line)

    @property
    def effort(self):
        """What ranks wins of one deal. Lower is better."""
        return self.moves, self.undos, self.clock_ms

    @property
    def deadline(self):
        return self.closes_at or self.touched_at + ABANDONED_AFTER

    def make_practice(self):
        self.kind, self.closes_at, self.practice = ORDINARY, None, True


def ranks(scores):
    """Each key's rank, where a lower score is better and equal ones share a rank.

    >>> ranks({"ann": 30, "bob": 28, "cat": 28})
    {'ann': 3, 'bob': 1, 'cat': 1}
    """
    return {key: 1 + sum(other < own for other in scores.values()) for key, own in scores.items()}


def head_to_head(meetings):
    """Won, tied and lost, from pairs of scores where the lower wins. None with no meeting."""
    won = sum(mine < theirs for mine, theirs in meetings)
    lost = sum(mine > theirs for mine, theirs in meetings)
    return [won, len(meetings) - won - lost, lost] if meetings else None

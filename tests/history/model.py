"""What the rules say becomes of a player's games, with no database. See test_model.py."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby

from tests.history.scripts import Script


@dataclass(eq=False)
class ModelGame:
    """A game is a script and a place in it."""

    id: str
    script: Script
    played: datetime  # its last play
    touched: datetime
    day: date | None = None  # of a daily
    ranked: bool = False
    practice: bool = False
    place: int = 0
    undone: bool = False
    moved: bool = False
    assisted: bool = False
    final: bool = False
    result: str | None = None
    ended: datetime | None = None  # when it got its result

    @property
    def deal(self):
        return self.day or self.script.deal

    @property
    def started(self):
        return self.moved or self.ranked

    @property
    def deadline(self):
        if self.ranked:
            return datetime.combine(self.day, time(12), UTC) + timedelta(days=1)
        return self.touched + timedelta(days=30)


@dataclass
class ModelPlayer:
    games: list[ModelGame] = field(default_factory=list)

    @property
    def open(self):
        return [game for game in self.games if not game.final]

    def of_deal(self, deal):
        return [game for game in self.games if game.deal == deal]

    def add(self, game):
        earlier = self.of_deal(game.deal)
        game.ranked = bool(game.day) and not any(other.ranked for other in earlier)
        game.practice = not game.ranked if game.day else any(other.result for other in earlier)
        self.games.append(game)

    def go_to(self, game, place, now):
        game.undone |= place < game.place
        game.place, game.moved, game.played, game.touched = place, True, now, now
        game.result = game.ended = None
        if place == len(game.script.moves.split()):
            self._decide(game, game.script.ends, now)
        game.final = game.result == "won"

    def resign(self, game, now):
        if not game.result:
            game.played = now
        self._give_up(game, now)

    def expire(self, now):
        for game in sorted(self.open, key=lambda game: game.deadline):
            if game.deadline <= now:
                self._give_up(game, game.deadline)

    def absorb(self, guest, now):
        for game in guest.games:
            if game.ranked and any(other.ranked for other in self.of_deal(game.deal)):
                game.ranked, game.practice, game.touched = False, True, now
        for player, other in (self, guest), (guest, self):
            for game in player.games:
                ends = [each.ended for each in other.of_deal(game.deal) if each.result]
                if ends and not game.ranked and (not game.result or min(ends) < game.ended):
                    game.practice = True
        self.games += guest.games

    def counted(self):
        games = (game for game in self.games if game.result and not game.practice)
        return sorted(games, key=lambda game: game.played)

    def _give_up(self, game, when):
        game.final = True
        if game.started and not game.result:
            self._decide(game, "lost", when)

    def _decide(self, game, result, when):
        game.result, game.ended = result, when
        for other in self.of_deal(game.deal):
            if not (game.practice or other is game or other.final or other.ranked):
                other.practice = True


def figures(counted):
    wins = [g for g in counted if g.result == "won"]
    runs = [len(list(run)) * (key == "won") for key, run in groupby(g.result for g in counted)]
    over = [sum(m[1] != "h" for m in g.script.moves.split()) - g.script.par for g in wins]
    return {
        "played": len(counted),
        "won": len(wins),
        "lost": len(counted) - len(wins),
        "win_rate": len(wins) / len(counted) if counted else None,
        "current_streak": runs[-1] if runs else 0,
        "best_streak": max(runs, default=0),
        "clean_wins": sum(not (g.undone or g.assisted) for g in wins),
        "wins_at_par": over.count(0),
        "moves_over_par": sum(over) / len(over) if over else None,
    }


def days(counted):
    return Counter(game.played.date().isoformat() for game in counted)

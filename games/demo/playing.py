"""Playing a scripted game through the site's own rules, on a clock of its own."""

from datetime import timedelta
from random import Random

from games.demo.scripts import Style, commands
from games.models import Event, Game
from games.play import clock
from games.play.apply import Entry, Step, apply_command

_HEARTBEAT = timedelta(seconds=5)


def play(game: Game, style: Style, dice: Random) -> list[Entry]:
    """Plays a fresh game to its end, in memory, and returns its log."""
    log: list[Entry] = []
    steps: dict[int, Step] = {}
    for command in commands(game, style, dice):
        pause = style.pause if log else style.first_look
        now = game.touched_at + timedelta(seconds=pause(dice))
        while now - game.touched_at > _HEARTBEAT:
            clock.touch(game, game.touched_at + _HEARTBEAT)
        entry = apply_command(game, command, now, lambda _game, cursor: steps[cursor])
        if entry.do in Event.STEPS:
            steps[entry.cursor] = Step(entry.board, entry.moves)
        log.append(entry)
    return log

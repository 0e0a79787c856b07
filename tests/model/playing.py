"""Playing a game through its routes, and writing down in the ledger what that should do."""

from random import Random

from games import solver
from tests.harness.boards import position_of

# How far a player takes a game. One whose kind has no undo or help plays on without.
WAYS = (
    *("win", "win", "win", "win after an undo", "win with a hint", "win with a spare move"),
    *("look", "move", "resign", "move and resign", "get stuck"),
)
_TRIES_TO_GET_STUCK = 100


class Table:
    """One browser showing one open game. The engine and the solver only choose its moves."""

    def __init__(self, world, browser, game):
        self.world, self.browser, self.game = world, browser, game
        self.state = browser.get(f"/api/games/{game.id}").json()["game"]
        self._compare()

    def play(self, way):
        game = self.game
        if game.status == "lost" and way not in ("look", "resign"):
            self.restart()
        if way == "win after an undo" and game.kind.has_undo:
            self._slip()
        if way == "win with a hint" and game.kind.has_help and not self._is_open_twice():
            self.hint()
        if way == "win with a spare move":
            self._spare_move()
        if way.startswith("win"):
            self.move(*self._best_moves())
        if way.startswith("move"):
            self.move(*self._best_moves()[:-1][: 1 + 3 * game.number % 20])
        if way == "get stuck":
            self.move(*self._moves_to_a_standstill())
        if way.endswith("resign"):
            self.resign()

    def move(self, *moves):
        game = self.game
        for move in moves:
            self.send("move", move=str(move))
            game.line.append(str(move))
            game.has_moved, game.played_at = True, self.world.now
            position = position_of(self.state)
            if position.won:
                self.world.decide(game, "won", final=True)
            elif position.lost:
                self.world.decide(game, "lost", final=not game.kind.has_undo)
                self.world.reached("no moves left")
            self._compare()

    def restart(self):
        game = self.game
        self.send("restart")
        game.undos, game.line = game.undos + len(game.line), []
        game.status, game.ended_at, game.played_at = "playing", None, self.world.now
        self.world.reached("a loss undone")
        self._compare()

    def hint(self):
        self.send("hint")
        self.game.assisted = True
        self._compare()

    def resign(self):
        self.send("resign")
        self.world.resign(self.game)
        self._compare()

    def send(self, do, **keys):
        """Give a command that must be accepted. Each takes a moment, so no two times tie."""
        self.world.tick()
        version = self.state["version"]
        address = f"/api/games/{self.game.id}/commands"
        reply = self.browser.post(address, id=f"v{version}", version=version, do=do, **keys)
        assert reply["error"] is None, (do, keys, reply["error"])
        self.state, self.game.touched_at = reply["game"], self.world.now
        self.game.home = sum(self.state["foundations"].values())
        self.game.clock_ms, self.game.par = self.state["clock_ms"], self.state["par"]

    def _compare(self):
        keys = ("status", "final", "moves", "undos", "assisted", "practice")
        expected = {key: getattr(self.game, key) for key in keys}
        assert {key: self.state[key] for key in keys} == expected

    def _is_open_twice(self):
        """The other game may be in a contest, for which this one must give no help."""
        games = self.game.owner.games
        return sum(game.cards == self.game.cards and not game.final for game in games) > 1

    def _slip(self):
        game, moves = self.game, self._best_moves()
        if len(moves) > 1:
            self.move(moves[0])
            self.send("undo")
            game.line.pop()
            game.undos, game.played_at = game.undos + 1, self.world.now
            self._compare()

    def _spare_move(self):
        position = position_of(self.state)
        for move in position.legal_moves():
            if not move.goes_home and solver.shortest(_after(position, move)).moves:
                self.move(move)
                return

    def _best_moves(self):
        """Autoplay is on, but it sends nothing home before the first move."""
        line = solver.shortest(position_of(self.state)).line
        assert line, "The model deals and leaves only positions that can be won."
        return [line[0], *(move for move in line[1:] if not move.goes_home)]

    def _moves_to_a_standstill(self):
        """Fills the cells at random until no move is left. Empty if it finds no such line."""
        chance = Random(0)
        for _ in range(_TRIES_TO_GET_STUCK):
            position, line = position_of(self.state), []
            while position.free_cells and not position.won and len(line) < 12:
                parkings = [move for move in position.legal_moves() if move.target in "abcdefgk"]
                if not parkings:
                    break
                line.append(chance.choice(parkings))
                position = _after(position, line[-1])
            if position.lost:
                return line
        return []


def _after(position, move):
    return position.play(move).autoplay()[0]

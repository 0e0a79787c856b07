"""Puzzles, and the rating that first attempts add up to."""

from random import Random

from openskill.models import PlackettLuce

from games.models import PuzzleAttempt
from games.puzzles import choosing, stock
from tests.model.ledger import Kind
from tests.model.parts import Part, browsers, check, step
from tests.model.playing import Table
from tests.puzzles.solving import wrong_move

PUZZLE = Kind("puzzle", has_undo=False, has_help=False, in_statistics=False)
_RATINGS = PlackettLuce(beta=120, tau=8)
_SHIPPED = stock.shipped()[:60]  # storing them all would take longer than most runs


class Puzzles(Part):
    milestones = (
        *("puzzle won", "puzzle lost", "puzzle ran out of time", "a puzzle as practice"),
        "two attempts at a puzzle met",
    )

    def set_up(self):
        self.world.patch.setattr(stock, "shipped", lambda: _SHIPPED)
        self.world.patch.setattr(stock, "_last_shipped", lambda: _SHIPPED[-1].id)
        self.world.patch.setattr(choosing, "_chance", Random(0))

    @step(
        8, browser=browsers, which=[0, 0, 1, "next"], way=["win", "win", "miss", "resign", "look"]
    )
    def play_puzzle(self, browser, which, way):
        state = browser.post("/api/games", puzzle=which if which == "next" else _SHIPPED[which].id)
        state, tried = state["game"], browser.person.games_of(PUZZLE)
        game = self.world.find(state) or self.world.record(browser, state, PUZZLE)
        assert game.owner is browser.person and not game.final
        if game not in tried and any(other.cards == game.cards for other in tried):
            assert which != "next"
            game.practice = True
            self.world.reached("a puzzle as practice")
        table = Table(self.world, browser, game)
        if way == "miss":
            game.line.append(wrong_move(state))
            table.send("move", move=game.line[-1])
            self.world.decide(game, "lost", final=True)
        else:
            table.play(way)
        return browser

    def on_merge(self, guest, account):
        """The first result stands, and the account's attempt if neither has one."""
        for own in self._first_attempts(account):
            for brought in self._first_attempts(guest):
                if own.cards == brought.cards:
                    is_sooner = brought.final and not (
                        own.final and own.ended_at < brought.ended_at
                    )
                    (own if is_sooner else brought).practice = True
                    self.world.reached("two attempts at a puzzle met")

    @check
    def the_puzzle_rating_is_the_same_on_every_page(self, browser):
        figures, page = browser.json("/api/stats"), browser.page("/stats")
        rated, rating = self._rated(browser.person), self._rating(browser.person)
        assert figures["puzzle_rating"] == rating
        solved = [sum(game.won for game in rated), len(rated)]
        assert page.tile("Solved") == (solved if rated else None)
        if rated:
            assert page.tile("Puzzle rating")[0] == rating
            assert browser.json(f"/api/games/{rated[-1].id}/puzzle")["rating"] == rating

    @check
    def a_profile_shows_the_rating_with_the_history(self, browser):
        for person, page in self.world.profiles(browser):
            is_shown = person.shows_history and self._rated(person)
            assert page.tile("Puzzle rating") == ([self._rating(person)] if is_shown else None)

    @check
    def the_export_holds_every_puzzle(self, browser):
        if games := browser.person.games_of(PUZZLE):
            exported = browser.json("/history/export.json")["puzzles"]
            shown = {each["game"]: (each["status"], each["practice"]) for each in exported}
            assert shown == {game.id: (game.status, game.practice) for game in games}

    def _first_attempts(self, person):
        return [game for game in person.games_of(PUZZLE) if not game.practice]

    def _rated(self, person):
        counted = [game for game in person.games_of(PUZZLE) if game.counts]
        return sorted(counted, key=lambda game: game.ended_at)

    def _rating(self, person):
        """A puzzle's own rating is an input: it is what the puzzle had when the attempt ended."""
        player = _RATINGS.rating(1500, 350)
        for game in self._rated(person):
            attempt = PuzzleAttempt.objects.get(game=game.id)
            puzzle = _RATINGS.rating(attempt.puzzle_rating, attempt.puzzle_deviation)
            (player,), _ = _RATINGS.rate([[player], [puzzle]], ranks=[1, 2] if game.won else [2, 1])
        return round(player.mu)

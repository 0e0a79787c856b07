"""Wins, losses and streaks in statistics, history and the export. Stars, and a deal's counts."""

from collections import Counter

from games.engine import deal
from tests.model.parts import Part, check, step

_FIRST_DEAL = deal(1)


def plain_count(results):
    runs = "".join("W" if game.won else "L" for game in results).split("L")
    wins = [game for game in results if game.won]
    return {
        "played": len(results),
        "won": len(wins),
        "lost": len(results) - len(wins),
        "current_streak": len(runs[-1]),
        "best_streak": max(map(len, runs)),
        "clean_wins": sum(not (game.assisted or game.undos) for game in wins),
        "best_time_ms": min((game.clock_ms for game in wins), default=None),
    }


class History(Part):
    milestones = ("a game starred", "a star removed")

    def set_up(self):
        self.stars = {}  # each starred game's note

    def games_at_hand(self):
        """A game that was left without a move may be gone, unless it was starred."""
        kept = (g for g in self.world.games if g.started or not g.final or g in self.stars)
        return [game for game in kept if game.owner and self.world.browsers_of(game.owner)]

    @step(3, game=games_at_hand)
    def switch_star(self, game):
        browser, on, note = (
            self.world.browsers_of(game.owner)[0],
            game not in self.stars,
            f"n{game}.",
        )
        browser.post(f"/api/games/{game.id}/star", on=on, note=note)
        if on:
            self.stars[game] = note
        else:
            del self.stars[game]
        self.world.reached("a game starred" if on else "a star removed")
        return browser

    @check
    def statistics_count_the_results(self, browser):
        results, figures = browser.person.results(), browser.json("/api/stats")
        expected = plain_count(results)
        assert {key: figures[key] for key in expected} == expected
        unassisted = plain_count([game for game in results if not game.assisted])
        assert {key: figures["unassisted"][key] for key in expected} == unassisted
        days = (game.played_at.astimezone(browser.zone).date().isoformat() for game in results)
        assert figures["days"] == Counter(days)

    @check
    def the_page_of_statistics_counts_the_results(self, browser):
        page, count = browser.page("/stats"), plain_count(browser.person.results())
        if count["played"]:
            assert page.tile("Played") == [count["played"], count["won"], count["lost"]]
            assert page.tile("Current streak") == [count["current_streak"], count["best_streak"]]
            assert page.tile("Clean wins") == [count["clean_wins"]]
        else:
            assert page.tile("Played") is None

    @check
    def history_lists_the_results(self, browser):
        page = browser.page("/history?only=counted")
        newest = browser.person.results()[::-1][:25]
        assert len(page.rows()) == len(newest)
        assert [game for game in newest if game.id not in page.html] == []

    @check
    def the_export_holds_every_game_that_was_played(self, browser):
        """So a finished game is not merely stored, but within its owner's reach."""
        games = [game for game in browser.person.games if game.kind.in_statistics]
        games += [game for game in self.stars if game.owner is browser.person]
        played = {game.id: (game.status, game.moves) for game in games if game.has_result}
        if played:
            exported = browser.json("/history/export.json")["games"]
            shown = {game["id"]: (game["status"], game["moves"]) for game in exported}
            unmoved = {game.id for game in self.stars if not game.started}
            ended = (key for key, each in shown.items() if each[0] != "playing")
            assert {key: shown[key] for key in ended if key not in unmoved} == played

    @check
    def history_lists_the_starred_games_with_their_notes(self, browser):
        own = {game: note for game, note in self.stars.items() if game.owner is browser.person}
        if own:
            page = browser.page("/history?only=starred")
            assert len(page.rows()) == len(own)
            assert [game for game, note in own.items() if note not in page.text] == []

    @check
    def a_deal_counts_the_results_of_all_who_are_not_banned(self, browser):
        results = [
            game
            for game in self.world.games
            if game.cards == _FIRST_DEAL and game.owner and game.counts and not game.owner.banned
        ]
        wins = [game for game in results if game.won]
        assert browser.json("/api/deals/1") == {
            "players": len({game.owner for game in results}),
            "won": len({game.owner for game in wins}),
            "best_moves": min((game.moves for game in wins if not game.assisted), default=None),
        }

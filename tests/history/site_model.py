"""Wins, losses and streaks: in statistics, in history and in the export."""

from collections import Counter

from tests.model.parts import Part, check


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
        played = {game.id: (game.status, game.moves) for game in games if game.has_result}
        if played:
            exported = browser.json("/history/export.json")["games"]
            shown = {game["id"]: (game["status"], game["moves"]) for game in exported}
            assert {key: each for key, each in shown.items() if each[0] != "playing"} == played

"""The ladder: each player's rung and best, and the lists."""

from collections import defaultdict

from tests.model.ledger import Kind, ranks
from tests.model.pages import in_any_order
from tests.model.parts import Part, browsers, check, guests, step

LADDER = Kind("ladder", has_undo=False, has_help=False)
ENDINGS = ("stop", "stop", "look", "move", "resign", "get stuck")


def top(climbs):
    return 1 + max(climbs.values(), default=0)


class Ladder(Part):
    milestones = (
        *("ladder won", "ladder lost", "ladder ran out of time", "rung 4"),
        "a rung changed under its game",
        *("the account's climb stood", "the guest's climb stood", "the other climb's game ended"),
    )

    def set_up(self):
        # By person: their results in order, with a list of a guest's at each login.
        self.careers = defaultdict(list)
        self.climb_of = {}  # by game: the game that began its climb
        self.dealt_on = {}  # by game: its rung

    def climbers(self):
        return [person for person in self.world.accounts if self._is_climbing(person)]

    @step(14, browser=browsers, wins=[0, 0, 1, 1, 2], then=ENDINGS)
    def climb(self, browser, wins, then):
        for way in ["win"] * wins + [then] * (then != "stop"):
            self.world.play(browser, self._deal(browser), way)
        if self._rung(browser.person) >= 4:
            self.world.reached("rung 4")
        return browser

    @step(12, account=climbers, browser=guests, wins=[0, 0, 1, 2], then=ENDINGS)
    def climb_and_log_in(self, account, browser, wins, then):
        """Two climbs would seldom meet by chance."""
        self.climb(browser, wins, then)
        return self.world.steps["log_in"](browser, account)

    def on_result(self, game):
        if game.kind == LADDER:
            self.careers[game.owner].append(game)

    def on_judgement(self, game):
        """A game in play that was dealt for another rung goes on as practice."""
        waiting = self._in_play(game.owner)
        if waiting and self.dealt_on[waiting] != self._rung(game.owner):
            waiting.make_practice()
            self.world.reached("a rung changed under its game")
        elif waiting:
            self._carry_on(waiting)

    def on_merge(self, guest, account):
        """The higher climb stands, and the account's on a tie, if the account has one."""
        if self._is_climbing(account) and self._is_climbing(guest):
            kept, other = sorted((account, guest), key=self._rung, reverse=True)
            self.world.reached(f"the {'guest' if kept is guest else 'account'}'s climb stood")
            if game := self._in_play(other):
                if not game.has_moved:
                    game.make_practice()  # which is dropped when it is left without a move
                self.world.resign(game)
                self.world.reached("the other climb's game ended")
        self.careers[account].append(self.careers[guest])

    @check
    def the_rung_is_the_same_on_every_page(self, browser):
        person = browser.person
        rung, best, game = self._rung(person), self._best(person), self._in_play(person)
        standing = {"rung": rung, "best": best}
        assert browser.json("/api/stats")["ladder"] == standing
        shown = browser.json("/api/ladder")
        assert shown == shown | standing | {"game": game and game.id}
        if game:
            assert browser.json(f"/api/games/{game.id}")["game"]["rung"] == rung
        hero = browser.page("/ladder").part("hero")
        assert (hero.number("Ladder Rung #"), hero.number("best is rung #", 1)) == (rung, best)
        if counted := [game for game in person.games_of(LADDER) if game.counts]:
            page = browser.page("/stats").part("ladder")
            assert (page.tile("Rung"), page.tile("Best rung")) == ([rung], [best])
            assert page.tile("Rungs won") == [sum(game.won for game in counted), len(counted)]
            exported = browser.json("/history/export.json")["ladder"]
            assert exported == exported | standing

    @check
    def the_lists_rank_the_rungs(self, browser):
        listed = [person for person in self.world.accounts if person.is_listed]
        for address, rung_of in (
            ("/ladder", self._rung),
            ("/ladder?list=month", lambda person: self._best(person, self.world.now)),
            ("/ladder?list=ever", self._best),
        ):
            placed = ranks({person: -rung_of(person) for person in listed if rung_of(person) > 1})
            expected = [(person.name, rank, rung_of(person)) for person, rank in placed.items()]
            assert browser.page(address).part("highest").ranking(1) == in_any_order(expected)

    @check
    def profiles_and_clubs_show_the_rungs(self, browser):
        for person, page in self.world.profiles(browser):
            best = self._best(person)
            assert page.tile("Best rung") == ([best] if best > 1 else None)
        for members, page in self.world.club_pages(browser):
            rungs = {each: (self._rung(each), self._best(each)) for each in members}
            placed = ranks({each: (-now, -best) for each, (now, best) in rungs.items() if best > 1})
            expected = [(each.name, rank, *rungs[each]) for each, rank in placed.items()]
            assert page.part("club-ladder").ranking(2) == in_any_order(expected)

    def _deal(self, browser):
        person, state = browser.person, browser.post("/api/games", ladder=True)["game"]
        assert state["rung"] == self._rung(person)
        if game := self._in_play(person):
            assert state["id"] == game.id
            return game
        game = self.world.record(browser, state, LADDER)
        self.dealt_on[game] = self._rung(person)
        self._carry_on(game)
        return game

    def _carry_on(self, game):
        climbs = self._follow(self.careers[game.owner], {})
        self.climb_of[game] = max(climbs, key=climbs.get, default=game)

    def _follow(self, career, reached):
        """The climbs that stand, each with its wins. `reached` gets the rung after each win.

        Two stand once a fall is void. They are not added, and a fall from the higher ends both.
        """
        standing = {}
        for game in career:
            if isinstance(game, list):
                standing = max(standing, self._follow(game, reached), key=top)
            elif game.counts:
                climb = self.climb_of[game]
                rung = next((reached[g] for g in reversed(reached) if self.climb_of[g] is climb), 1)
                reached[game] = rung + 1 if game.won else 1
                if game.won:
                    standing[climb] = rung
                else:
                    standing = {other: wins for other, wins in standing.items() if wins >= rung}
        return standing

    def _is_climbing(self, person):
        return self._rung(person) > 1 or self._in_play(person)

    def _in_play(self, person):
        return next((game for game in person.games_of(LADDER) if not game.final), None)

    def _rung(self, person):
        return top(self._follow(self.careers[person], {}))

    def _best(self, person, month=None):
        reached = {}
        self._follow(self.careers[person], reached)
        if month:
            reached = {g: r for g, r in reached.items() if f"{g.ended_at:%Y%m}" == f"{month:%Y%m}"}
        return max(reached.values(), default=1)

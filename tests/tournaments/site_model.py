"""Tournaments: making one, taking its deals in order, its table, its secrets and its winner."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from tests.daily.site_model import points
from tests.model.ledger import Game, Kind, Person, ranks
from tests.model.pages import bare, in_any_order
from tests.model.parts import Part, browsers, check, guests, logged_in, step
from tests.model.playing import WAYS

TOURNAMENT = Kind("tournament", has_help=False)
DEALS = 3
_MOST_OPEN = _LATEST = 2


@dataclass(eq=False, repr=False)
class Tournament:
    number: int  # in the order made. Steps name it by that.
    id: str
    maker: Person
    ends_at: datetime
    club: list | None  # the club's own list of members, which follows who joins and leaves
    tries: dict[Game, int] = field(default_factory=dict)  # each with its deal's number

    def __repr__(self):
        return str(self.number)

    def games_of(self, person):
        return sorted((game for game in self.tries if game.owner is person), key=self.tries.get)

    def admits(self, person):
        return self.club is None or person in self.club

    def table(self):
        """Each entrant's rank, points, wins and finished deals."""
        entrants = {game.owner for game in self.tries if game.owner and not game.owner.banned}
        wins = {each: [g for g in self.games_of(each) if g.won and not g.void] for each in entrants}
        totals = {each: sum(map(points, won)) for each, won in wins.items()}
        placed = ranks({e: (-totals[e], sum(game.clock_ms for game in wins[e])) for e in entrants})
        return {
            each: (rank, totals[each], len(wins[each]), sum(g.final for g in self.games_of(each)))
            for each, rank in placed.items()
        }

    def winners(self):
        return [each for each, (rank, total, *_) in self.table().items() if rank == 1 and total]


class Tournaments(Part):
    milestones = (
        *("a tournament made", "a club's tournament made", "a tournament's every deal played"),
        *("tournament won", "tournament lost", "tournament ran out of time"),
        *("a tournament's winner shown", "two tries at a tournament's deal met"),
    )

    def set_up(self):
        self.made = []

    def standing(self):
        """A club's go with it."""
        clubs = [None, *self.world.clubs.values()]
        return [each for each in self.made if any(each.club is club for club in clubs)]

    def running(self):
        return [each for each in self.standing() if self.world.now < each.ends_at]

    def makers(self):
        return logged_in(self) if len(self.running()) < _MOST_OPEN else []

    def entrants(self):
        """Accounts that a guest could meet in a tournament."""
        games = [game for each in self.running() if each.club is None for game in each.tries]
        return [each for each in self.world.accounts if any(game.owner is each for game in games)]

    @step(12, browser=makers, hours=[2, 30, 700], for_club=[False, False, True], then=WAYS)
    def make_tournament(self, browser, hours, then, for_club=False):
        """Its maker takes the first deal, or a run would seldom have one played before its end."""
        own = [each for each in self.world.clubs.items() if browser.person in each[1]]
        address, members = own[0] if own and for_club else ("", None)
        ends_at = self.world.now + timedelta(hours=hours)
        keys = {"deals": DEALS, "difficulty": "easy", "ends_at": ends_at.isoformat()}
        keys |= {"title": "Cup", "club": address.removeprefix("/clubs/") or None}
        made = browser.post("/api/tournaments", **keys)["id"]
        number = self.made[-1].number + 1 if self.made else 0
        self.made.append(Tournament(number, made, browser.person, ends_at, members))
        self.world.reached("a club's tournament made" if members else "a tournament made")
        return self.play_tournament(browser, self.made[-1], 0, then)

    @step(14, browser=browsers, tournament=running, wins=[0, 0, 1, 2], then=WAYS)
    def play_tournament(self, browser, tournament, wins, then):
        for way in ["win"] * wins + [then]:
            if game := self._deal(browser, tournament):
                self.world.play(browser, game, way)
        return browser

    @step(8, browser=guests, account=entrants, wins=[0, 1], then=WAYS)
    def play_tournament_and_log_in(self, browser, account, wins, then):
        """Two tries would seldom meet by chance."""
        shared = [each for each in self.running() if each.club is None and each.games_of(account)]
        self.play_tournament(browser, shared[0], wins, then)
        return self.world.steps["log_in"](browser, account)

    def on_merge(self, guest, account):
        """Of two tries at a deal, the one dealt later is ended, and becomes practice."""
        for tournament in self.standing():
            pairs = zip(tournament.games_of(guest), tournament.games_of(account), strict=False)
            for later in [max(pair, key=lambda game: game.number) for pair in pairs]:
                if not later.final:
                    self.world.resign(later)
                later.make_practice()
                del tournament.tries[later]
                self.world.reached("two tries at a tournament's deal met")

    def on_erase(self, person):
        """What they made for a link goes too, unless someone else has entered."""
        for tournament in self.standing():
            is_shared = any(game.owner not in (None, person) for game in tournament.tries)
            if tournament.maker is person and tournament.club is None and not is_shared:
                self.made.remove(tournament)

    @check
    def a_tournaments_table_adds_up_its_games(self, browser):
        for tournament in self.standing()[-_LATEST:]:
            address = f"/tournaments/{tournament.id}"
            if not tournament.admits(browser.person):
                browser.get(f"/api{address}", (404,))
                continue
            expected = [(person.name, *row) for person, row in tournament.table().items()]
            shown = browser.json(f"/api{address}")
            assert shown["status"] == ("open" if tournament in self.running() else "over")
            keys = ("rank", "points", "won", "played")
            rows = [(bare(row["name"]), *map(row.get, keys)) for row in shown["results"]]
            assert in_any_order(rows) == in_any_order(expected)
            on_the_page = browser.page(address).part("results").ranking(1)
            assert on_the_page == in_any_order(row[:3] for row in expected)

    @check
    def a_tournaments_games_are_reviewed_only_after_its_end(self, browser):
        for tournament in self.running():
            for game in [game for game in tournament.tries if game.owner and game.final][-1:]:
                browser.get(f"/games/{game.id}", (403,))

    @check
    def profiles_and_clubs_show_the_winners(self, browser):
        over = [each for each in self.standing() if each not in self.running()]
        for person, page in self.world.profiles(browser):
            won = sum(person in each.winners() for each in over)
            assert page.part("profile-tournaments").number("# tournaments? won", 0) == won
            if won:
                self.world.reached("a tournament's winner shown")
        for _members, page in self.world.club_pages(browser):
            listed = page.part("club-tournaments").text
            for each in [each for each in over if each.club is not None][-1:]:
                assert all(person.name in listed for person in each.winners())

    def _deal(self, browser, tournament):
        person = browser.person
        own = tournament.games_of(person)
        in_play = next((game for game in own if not game.final), None)
        if not tournament.admits(person) or (len(own) == DEALS and not in_play):
            browser.post("/api/games", (400, 404), tournament=tournament.id)
            return None
        if not person.is_account:
            browser.post("/api/name", name=person.name)
        state = browser.post("/api/games", tournament=tournament.id)["game"]
        if in_play:
            assert state["id"] == in_play.id
            return in_play
        game = self.world.record(browser, state, TOURNAMENT, closes_at=tournament.ends_at)
        tournament.tries[game] = len(own) + 1
        alike = [g for g, number in tournament.tries.items() if g.owner and number == len(own) + 1]
        assert all(other.cards == game.cards for other in alike)
        if len(own) + 1 == DEALS:
            self.world.reached("a tournament's every deal played")
        return game

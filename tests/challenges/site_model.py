"""Challenges: sending a finished game, answering it, and the places that follow."""

from dataclasses import dataclass

from tests.model.ledger import ORDINARY, Game, Kind, head_to_head, ranks
from tests.model.pages import bare, in_any_order
from tests.model.parts import Part, browsers, check, step
from tests.model.playing import WAYS

CHALLENGE = Kind("challenge", repeat_is_practice=True)
_LATEST = 2


@dataclass(eq=False, repr=False)
class Challenge:
    id: str
    sent: Game
    entries: list[Game]  # the game that was sent, and each player's first attempt
    attempts: list[Game]

    def __repr__(self):
        """Steps name it by the game that was sent."""
        return repr(self.sent)

    def entry_of(self, person):
        return next((game for game in self.entries if game.owner is person), None)

    @property
    def exists(self):
        return any(game.owner and game.started for game in self.entries)

    def places(self):
        """Each entry that is shown, with its rank if it has one."""
        shown = [
            game for game in self.entries if game.owner and not (game.owner.banned or game.void)
        ]
        placed = ranks({game: score(game) for game in shown if has_place(game)})
        return {game: placed.get(game) for game in shown}


def has_place(game):
    return game.status != "playing" and not (game.assisted or game.practice)


def score(game):
    """Wins by moves, undos and time, and then losses by cards home."""
    return (0, *game.effort) if game.won else (1, -game.home)


class Challenges(Part):
    milestones = (
        *("a challenge sent", "challenge won", "challenge lost", "challenge ran out of time"),
        "two entries in a challenge met",
    )

    def set_up(self):
        self.challenges = []

    def sendable(self):
        """The latest whole deals that are final, and no secret any more."""
        now = self.world.now
        return [
            game
            for game in self.world.games
            if game.final and game.counts and game.kind.in_statistics
            if self.world.browsers_of(game.owner) and (game.closes_at or now) <= now
            if not any(other.cards == game.cards for other in self.world.open_games())
        ][-3:]

    def latest(self):
        return [challenge for challenge in self.challenges if challenge.exists][-_LATEST:]

    @step(4, game=sendable)
    def send_challenge(self, game):
        browser = self.world.browsers_of(game.owner)[0]
        sent = browser.post("/api/challenges", game=game.id, name=game.owner.name)["id"]
        if sent not in [challenge.id for challenge in self.challenges]:
            self.challenges.append(Challenge(sent, game, [game], []))
        self.world.reached("a challenge sent")
        return browser

    @step(3, browser=browsers, way=["win", "win after an undo", "move and resign"])
    def challenge_a_player(self, browser, way):
        """With a new deal, which becomes a challenge when it is over."""
        person = browser.person
        others = [each for each in self.world.accounts if each.is_listed and each is not person]
        for friend in others[:1]:
            address = browser.submit(f"/challenges/new?to={friend.name}", name=person.name).url
            state = browser.get(f"/api{address}").json()["game"]
            game = self.world.record(browser, state, ORDINARY)
            self.world.play(browser, game, way)
            self.send_challenge(game)
            for each in self.world.browsers_of(friend):
                assert self.challenges[-1].id in each.get("/challenges").text
        return browser

    @step(12, browser=browsers, challenge=latest, way=WAYS)
    def answer_challenge(self, browser, challenge, way):
        person = browser.person
        address = browser.submit(f"/challenges/{challenge.id}", name=person.name).url
        state = browser.get(f"/api{address}").json()["game"]
        if waiting := [g for g in challenge.attempts if g.owner is person and not g.final]:
            game = self.world.find(state)
            assert game in waiting
        else:
            is_first = challenge.entry_of(person) is None
            game = self.world.record(browser, state, CHALLENGE, practice=not is_first)
            assert game.cards == challenge.sent.cards
            challenge.attempts.append(game)
            challenge.entries += [game] * is_first
        self.world.play(browser, game, way)
        return browser

    def on_merge(self, guest, account):
        """Of two entries, the game that was sent stands, or else the one that ended first."""
        for challenge in self.challenges:
            pair = [challenge.entry_of(account), challenge.entry_of(guest)]
            if all(pair):
                never = self.world.now
                second = max(
                    pair, key=lambda g: (g is not challenge.sent, g.ended_at or never, g.number)
                )
                challenge.entries.remove(second)
                if not second.practice:
                    second.make_practice()
                self.world.reached("two entries in a challenge met")

    @check
    def a_challenge_ranks_first_attempts(self, browser):
        for challenge in self.latest():
            places = challenge.places()
            expected = in_any_order((game.owner.name, rank) for game, rank in places.items())
            rows = browser.json(f"/api/challenges/{challenge.id}")["results"]
            assert in_any_order((bare(row["name"]), row["rank"]) for row in rows) == expected
            assert browser.page(f"/challenges/{challenge.id}").part("results").ranking() == expected

    @check
    def a_profile_shows_the_challenges_head_to_head(self, browser):
        """Two games meet once, and taking help dodges no loss."""
        for person, page in self.world.profiles(browser):
            if person is not browser.person:
                pairs = {(c.entry_of(browser.person), c.entry_of(person)) for c in self.challenges}
                meetings = [
                    [score(game) if has_place(game) else (2,) for game in pair]
                    for pair in pairs
                    if all(game and game.final and game.counts for game in pair)
                ]
                assert page.head_to_head("Challenges") == head_to_head(meetings)

"""Signing up, logging in and out, deleting an account, and its tokens."""

from copy import deepcopy
from random import Random

from tests.accounts.programs import Program, make_token, revoke_address
from tests.harness.visitors import PASSWORD
from tests.model.parts import Part, check, guests, logged_in, step

NAMES = ("ann", "bob", "cat", "dev", "eve")
MOST_ACCOUNTS = 4
MISHAPS = (None, None, "the reply is lost", "another tab is late")


class Tokens(Part):
    milestones = ("a token revoked", "a token ended by a ban or deletion")

    def set_up(self):
        self._working, self._ended = {}, []  # a program for each account, and those that were

    @step(2, browser=logged_in)
    def make_or_revoke_a_token(self, browser):
        if program := self._working.pop(browser.person, None):
            browser.submit(revoke_address(browser.get("/accounts/tokens/")))
            self._ended.append(program)
            self.world.reached("a token revoked")
        else:
            self._working[browser.person] = Program(make_token(browser))
        return browser

    @check
    def a_token_is_its_account_until_it_ends_for_good(self, browser):
        for person, program in list(self._working.items()):
            if person.banned or person not in self.world.accounts:
                self._ended.append(self._working.pop(person))
                self.world.reached("a token ended by a ban or deletion")
            else:
                assert program.get("/api/me").json()["name"] == person.name
        for program in self._ended:
            assert program.get("/api/me").status_code == 401


class Accounts(Part):
    milestones = (
        *("a sign-up with games", "a login that merged games", "a logout", "an account deleted"),
        *("a banned login refused", *filter(None, MISHAPS)),
    )

    def set_up(self):
        self._free_names = list(NAMES)
        for browser in self.world.browsers[:2]:
            self.sign_up(browser)

    def newcomers(self):
        return guests(self) if len(self.world.accounts) < MOST_ACCOUNTS else []

    def guests_by_games(self):
        """One who has played is the likelier to log in."""
        return [each for each in guests(self) for _ in range(1 + 3 * len(each.person.games))]

    def accounts(self):
        return self.world.accounts

    @step(2, browser=newcomers, mishap=MISHAPS)
    def sign_up(self, browser, mishap=None):
        person, name = browser.person, self._free_names.pop(0)
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        self._enter(browser, name, mishap, "/accounts/signup/", fields)
        person.name, person.is_account = name, True
        self.world.accounts.append(person)
        self.world.tell("on_sign_up", person)
        if person.games:
            self.world.reached("a sign-up with games")
        return browser

    @step(5, browser=guests_by_games, account=accounts, mishap=MISHAPS)
    def log_in(self, browser, account, mishap=None):
        guest, fields = browser.person, {"login": account.name, "password": PASSWORD}
        if account.banned:
            browser.submit("/accounts/login/", (200, 302), **fields)
            self.world.reached("a banned login refused")
            return browser
        self._enter(browser, account.name, mishap, "/accounts/login/", fields)
        self.world.tell("on_merge", guest, account)
        if guest.games and account.games:
            self.world.reached("a login that merged games")
        for game in guest.games:
            game.owner = account
        account.games += guest.games
        browser.person = account
        return browser

    @step(10, browser=guests, account=accounts, seed=range(100))
    def do_likewise_and_log_in(self, browser, account, seed):
        """A guest does much what the account lately did, so that the two records overlap."""
        chance = Random(seed)
        lately = [each[1:] for each in self.world.taken if each[0] is account][-4:]
        for method, arguments in lately:
            options = method.step.options(method.__self__)
            is_possible = all(options.values()) and browser in options["browser"]
            if method.__self__ is self or not is_possible:
                continue
            alike = {key: chance.choice(each) for key, each in options.items()}
            for key, own in arguments.items():
                if own in options[key] and chance.random() < 0.6:
                    alike[key] = own
            self.world.tick()
            method(**alike | {"browser": browser})
        return self.log_in(browser, account)

    @step(9, browser=logged_in)
    def log_out(self, browser):
        browser.submit("/accounts/logout/")
        browser.person = self.world.new_guest()
        self.world.reached("a logout")
        return browser

    @step(1, browser=logged_in)
    def delete_account(self, browser):
        person = browser.person
        browser.submit("/accounts/delete/", password=PASSWORD)
        self.world.accounts.remove(person)
        self.world.end_sessions(person)
        self.world.tell("on_erase", person)
        for game in person.games:
            game.owner = None
        self._free_names.insert(0, person.name)  # the next to take it must inherit nothing
        self.world.reached("an account deleted")

    @check
    def the_browser_is_who_it_was_and_its_games_are_counted(self, browser):
        person = browser.person
        played = sum(game.started and game.kind.in_statistics for game in person.games)
        if person.is_account:
            page = browser.page("/accounts/delete/")
            assert f"deletes the account {person.name} " in page.text
            shown = page.number("Download your # games", int("Download your game " in page.text))
        else:
            page = browser.page("/accounts/signup/")
            shown = page.number("Keep the # games", int("Keep the game " in page.text))
        assert shown == played

    def _enter(self, browser, name, mishap, address, fields):
        """Send the form that logs in. Whatever goes wrong, the browser ends up in the account."""
        client = browser.client
        before = deepcopy(client.cookies)
        browser.submit(address, **fields)
        if mishap == "the reply is lost":
            client.cookies = before
            browser.get("/accounts/login/", (200, 302))
            browser.submit("/accounts/login/", login=name, password=PASSWORD, next="/stats")
        if mishap == "another tab is late":
            after, client.cookies = client.cookies, before
            late = client.get("/api/stats")
            assert late.status_code != 500
            client.cookies = after
            client.cookies.update(late.cookies)
        if mishap:
            self.world.reached(mishap)

"""Making, joining and leaving a club. Each feature checks its own table on the club's page."""

from games.models import Club
from tests.model.parts import Part, check, logged_in, step


class Clubs(Part):
    """There is one club at a time, so that its members have each other to rank against."""

    milestones = ("a club joined", "a club left")

    def set_up(self):
        for browser in logged_in(self):
            self._enter(browser)

    def members(self):
        return [member for members in self.world.clubs.values() for member in members]

    def insiders(self):
        return [browser for browser in logged_in(self) if browser.person in self.members()]

    def outsiders(self):
        """A club whose members are all banned takes nobody in."""
        if self.members() and all(member.banned for member in self.members()):
            return []
        return [browser for browser in logged_in(self) if browser.person not in self.members()]

    @step(4, browser=outsiders)
    def join_club(self, browser):
        self._enter(browser)
        self.world.reached("a club joined")
        return browser

    @step(1, browser=insiders)
    def leave_club(self, browser):
        (address,) = self.world.clubs
        browser.submit(f"{address}/leave")
        self._depart(browser.person)
        browser.get(address, (404,))
        self.world.reached("a club left")
        return next(iter(self.insiders()), browser)

    def on_erase(self, person):
        if person in self.members():
            self._depart(person)

    @check
    def a_club_counts_its_members(self, browser):
        for members, page in self.world.club_pages(browser):
            assert page.number("# members?") == len(members)

    def _enter(self, browser):
        if self.world.clubs:
            address = browser.submit(Club.objects.get().invite_url).url
        else:
            address = browser.submit("/clubs", name="Night Owls").url
        self.world.clubs.setdefault(address, []).append(browser.person)

    def _depart(self, person):
        """The last to leave deletes the club."""
        (members,) = self.world.clubs.values()
        members.remove(person)
        if all(member.banned for member in members):
            self.world.clubs.clear()

"""Plays the kinds of game, and makes the clubs, that a release's stored site must hold."""

from games import solver
from games.engine import format_line
from tests.harness.boards import position_of
from tests.harness.site import eventually
from tests.harness.visitors import RemoteVisitor
from tests.races.racing import winning_moves

HOST = """
texts = {"announcement": "A test of announcing.", "about": "A test of hosting."}
SiteSettings(pk=1, name="Test site", contact="host@example.org", **texts).save()
Invitation.objects.create(note="A test of inviting.")
"""


def win(visitor):
    if visitor.game["autoplay"]:
        visitor.do("autoplay", on=False)
    line = solver.solve(position_of(visitor.game)).line
    assert visitor.play(format_line(line))["status"] == "won"


def race(winner, other):
    """The other's game is left in play. Returns the race's route."""
    path = f"/api/races/{winner.post('/api/races', {'public': True}).json()['id']}"
    other.post(f"{path}/join", {"name": "Test guest"})
    winner.post(f"{path}/start", {})
    for visitor in (winner, other):
        eventually(lambda visitor=visitor: visitor.get(path).json()["game"])
        visitor.game = {"id": visitor.get(path).json()["game"]}
        visitor.state()
    win(winner)
    return path


def challenge(sender, other):
    """Of the sender's last game. Returns the challenge's route."""
    sent = sender.post("/api/challenges", {"game": sender.game["id"]}).json()["id"]
    other.deal(challenge=sent)
    win(other)
    return f"/api/challenges/{sent}"


def win_round(visitor, path):
    visitor.game = {"id": eventually(lambda: visitor.get(path).json()["game"])}
    visitor.state()
    win(visitor)
    return path


def night(visitor, rounds_won):
    """Of two rounds against a computer. Returns the route of the last that was played."""
    options = {"computers": [1], "rounds": 2, "minutes": 20, "title": "Test night"}
    path = None
    for _ in range(rounds_won):
        opened = (
            visitor.post(f"{path}/rematch", {}) if path else visitor.post("/api/races", options)
        )
        path = f"/api/races/{opened.json()['id']}"
        visitor.post(f"{path}/start", {})
        win_round(visitor, path)
    return path


def rated_race(visitor):
    """Won against a computer. Returns the race's route."""
    found = visitor.post("/api/races/now", {}).json()
    return win_round(visitor, f"/api/races/{found['id']}")


def tournament(maker, other, ends_at):
    """The maker wins a deal, and the other's is left in play. Returns the tournament's route."""
    terms = {"title": "Test cup", "deals": 3, "ends_at": ends_at.isoformat()}
    made = maker.post("/api/tournaments", terms).json()["id"]
    for visitor in (maker, other):
        visitor.deal(tournament=made)
    win(maker)
    return f"/api/tournaments/{made}"


def climb(visitor):
    """Up two rungs, down again, and up one, with the next in play."""
    for wins in (True, True, False, True):
        visitor.deal(ladder=True)
        win(visitor) if wins else visitor.do("resign")
    visitor.deal(ladder=True)


def solving(site, function, argument):
    """The first word of that function's answer. Its module needs a site's settings."""
    asking = f"from tests.puzzles import solving; print(solving.{function}({argument}))"
    return site.shell(asking).split()[0]


def try_puzzles(site, visitor):
    """One is solved, one missed, and one left open."""
    visitor.play(" ".join(winning_moves(visitor.deal(puzzle="next"))))
    visitor.play(solving(site, "wrong_move", visitor.deal(puzzle="next")))
    assert visitor.game["final"]
    visitor.deal(puzzle="next")


def do_drills(visitor):
    """Once the coach has studied their games, one is answered rightly and one wrongly."""
    eventually(lambda: not visitor.get("/api/coach").json()["pending"], 300)
    for right in (True, False):
        drill = eventually(lambda: visitor.get("/api/drills").json().get("drill"))
        answer = {"showing": drill["showing"], "right": right}
        assert visitor.post(f"/api/drills/{drill['key']}", answer).json()["graded"]


def found_club(site, owner, sign_up, ends_at):
    """With a notice, a weekly tournament and a member with an accent. Returns its page."""
    page = owner.submit("/clubs", name="Test club").headers["location"]
    member = RemoteVisitor(site)
    sign_up(member, "test-José")
    token = site.shell("from games.models import Club; print(Club.objects.get().token)")
    assert member.submit(f"/clubs/join/{token}").headers["location"] == page
    owner.submit(f"{page}/settings", notice="A test of pinning.")
    terms = {"title": "Test weekly", "deals": 3, "ends_at": ends_at.isoformat()}
    made = owner.post("/api/tournaments", terms | {"club": page.rpartition("/")[2]}).json()["id"]
    owner.submit(f"/tournaments/{made}/weekly", on="")
    assert "Every week" in owner.get(f"/tournaments/{made}").text
    owner.submit("/accounts/profile/", history="show")
    site.shell(HOST)
    return page

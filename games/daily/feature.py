from django.urls import path
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.features import Feature, Link, Part, Permission
from games.core.records import Records
from games.daily import (
    api,
    attempts,
    club_page,
    demo,
    leaderboard,
    parts,
    profile,
    spoilers,
    totals,
    views,
)
from games.daily.highlights import daily_highlights
from games.daily.kind import Daily
from games.daily.schema import DailyInAnOrder
from games.daily.socket import LeaderboardSocket, StandingsSocket
from games.models import Action
from games.models.daily import DATE_PATTERN
from games.play.schema import DealOrder
from games.play.spoilers import Spoilers

feature = Feature(
    kind=Daily(),
    spoilers=Spoilers(
        why_withheld=spoilers.why_withheld,
        why_declined=spoilers.why_declined,
        why_secret=spoilers.why_secret,
        look_warning=spoilers.look_warning,
        accept_look=spoilers.accept_look,
        hidden_deals=spoilers.hidden_deals,
    ),
    records=Records(
        exported=totals.exported,
        before_merge=attempts.hand_over,
        before_erase=leaderboard.withdraw,
        player_changed=leaderboard.player_changed,
        highlights=daily_highlights,
        tiles=profile.tiles,
        wins=profile.wins,
        head_to_head=profile.head_to_head,
    ),
    chores=[totals.catch_up],
    permissions=[
        Permission("view_dailydeal", "See dailies that have opened"),
        Permission("change_dailydeal", "Preview and replace coming dailies", Action.OF_DAILIES),
    ],
    adds_keys={DealOrder: DailyInAnOrder},
    urls=[
        path("daily", views.page, name="daily"),
        path("daily/<date:day>", views.page, name="daily"),
        path("daily/<date:day>/start", views.start),
        path("daily/standings", views.standings, name="standings"),
        path("daily/standings/<slug:key>", views.standings, name="standings"),
        path("daily/calendar", views.calendar, name="daily-calendar"),
        path("daily/calendar/<int:year>/<int:month>", views.calendar, name="daily-calendar"),
        path("api/daily", api.today),
        path("api/daily/<date:day>", api.leaderboard),
        path("api/daily/standings", api.this_week),
        path("api/daily/standings/<slug:key>", api.standings),
    ],
    sockets={
        r"^ws/daily/standings$": StandingsSocket,
        rf"^ws/daily/(?P<day>{DATE_PATTERN})$": LeaderboardSocket,
    },
    links=[
        Link(
            pgettext_lazy("navigation", "Daily"),
            "/daily",
            "calendar",
            in_header=True,
            mark=parts.mark,
            shortcut=gettext_lazy("Daily deal"),
        )
    ],
    parts=[
        Part("new game", "daily/new_game.html"),
        Part("ending", "daily/ending.html"),
        Part("withheld review", "daily/withheld.html"),
        Part("statistics tiles", parts.streak_tile),
        Part("admin deal", "daily/admin/deal.html"),
        Part("player", profile.latest_wins, 10),
        Part("members", club_page.daily, 30),
        Part("members", club_page.standings, 40),
    ],
    members_topics=leaderboard.open_topics,
    not_for_crawlers=["/daily/"],
    demo=demo.add,
    deal_address=lambda game: f"/daily/{game.daily_id}" if game.daily_id else None,
)

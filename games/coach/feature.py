from django.urls import path

from games.coach import agenda, demo, report, studied, views
from games.coach.drills import record as drills_record
from games.coach.drills import views as drills
from games.core import navigation
from games.core.features import Feature, Part
from games.core.records import Records

feature = Feature(
    records=Records(
        exported=lambda player: report.exported(player) | drills_record.exported(player),
        before_merge=drills_record.hand_over,
    ),
    chores=[studied.lift_secrets],
    urls=[
        path("coach", views.page, name="coach"),
        path("api/coach", views.figures),
        path("coach/drills", drills.page, name="drills"),
        path("api/drills", drills.upcoming),
        path("api/drills/<slug:key>", drills.answer),
        path("api/games/<game:game_id>/accuracy", views.accuracy),
    ],
    links=[navigation.history_link("/coach")],
    parts=[
        Part("history tabs", "coach/tab.html"),
        Part("learn", "coach/link.html", order=10),
        Part("coach", drills.panel),
        Part("table", "coach/table_offer.html"),
        Part("review facts", views.review_fact),
    ],
    not_for_crawlers=["/coach"],
    steady_work=[agenda.work],
    demo=demo.add,
)

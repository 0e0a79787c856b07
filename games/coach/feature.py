from django.urls import path

from games.coach import agenda, demo, report, studied, views
from games.core import navigation
from games.core.features import Feature, Part
from games.core.records import Records

feature = Feature(
    records=Records(exported=report.exported),
    chores=[studied.lift_secrets],
    urls=[
        path("coach", views.page, name="coach"),
        path("api/coach", views.figures),
        path("api/games/<game:game_id>/accuracy", views.accuracy),
    ],
    links=[navigation.history_link("/coach")],
    parts=[
        Part("history tabs", "coach/tab.html"),
        Part("learn", "coach/link.html", order=10),
        Part("table", "coach/table_offer.html"),
        Part("review facts", views.review_fact),
    ],
    not_for_crawlers=["/coach"],
    steady_work=[agenda.work],
    demo=demo.add,
)

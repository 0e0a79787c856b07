from django.urls import path
from django.utils.translation import pgettext_lazy

from games.core.features import Feature, Link, Part
from games.core.records import Records
from games.play.spoilers import Spoilers
from games.puzzles import attempts, demo, record, schema, spoilers, stock, unrated, views
from games.puzzles.kind import PuzzleKind
from games.puzzles.terms import PUZZLE, Terms

feature = Feature(
    kind=PuzzleKind(),
    spoilers=Spoilers(why_withheld=spoilers.why_withheld, why_declined=spoilers.why_declined),
    records=Records(
        exported=record.exported,
        before_merge=attempts.hand_over,
        figures=record.figures,
        tiles=record.tiles,
    ),
    adds_keys=schema.ADDED_KEYS,
    urls=[
        path("puzzles", views.page, name="puzzles"),
        path("puzzles/<slug:puzzle_id>", views.page, name="puzzles"),
        path("api/games/<game:game_id>/puzzle", views.report),
    ],
    links=[Link(pgettext_lazy("navigation", "Puzzles"), "/puzzles", "puzzle", in_header=True)],
    parts=[Part("statistics", record.stats_section)],
    idle_work=[stock.top_up],
    demo=demo.add,
    exercises=unrated.exercises,
    deal_address=lambda game: f"/puzzles/{Terms.of(game).puzzle}" if game.kind == PUZZLE else None,
)

from django.urls import path
from django.utils.translation import pgettext_lazy

from games.core.features import Feature, Link, Part
from games.lessons import offers, views

feature = Feature(
    bit_preferences=["lessons"],
    urls=[path("learn", views.learn, name="learn")],
    links=[Link(pgettext_lazy("navigation", "Learn"), "/learn", "hint")],
    parts=[Part("for a newcomer", "lessons/link.html"), Part("a lesson", offers.lesson_on)],
)

"""A link to one lesson, for another page that has found a need for it."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from games.lessons.course import LESSONS
from games.models import Player


def lesson_on(request: HttpRequest, topic: str, player: Player) -> str:
    """A topic is a lesson's slug. A lesson that the player has done is not offered again."""
    done = player.preferences.get("lessons")
    for place, lesson in enumerate(LESSONS):
        if lesson.slug == topic and not (isinstance(done, int) and done >> place & 1):
            return render_to_string("lessons/offer.html", {"lesson": lesson})
    return ""

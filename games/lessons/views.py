"""The lessons' page. The browser plays and judges them, and keeps progress as a preference."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.lessons.course import COURSE


@require_safe
@never_cache
@ensure_csrf_cookie
def learn(request: HttpRequest) -> HttpResponse:
    lessons = [lesson.as_json() for lesson in COURSE]
    return render(request, "lessons/learn.html", {"lessons": lessons})

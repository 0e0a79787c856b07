"""Telling a challenge's pages that its table has changed."""

from django.http import HttpRequest

from games.challenges import results
from games.core.sockets.changes import ChangeSocket


class ChallengeSocket(ChangeSocket):
    def admit(self, request: HttpRequest) -> None:
        challenge = results.find_challenge(self.scope["url_route"]["kwargs"]["challenge_id"])
        self.topic = results.topic(challenge.id)
        self.other_topics = [results.ANY_NAME]

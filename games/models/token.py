from django.conf import settings
from django.db import models
from django.utils import timezone

TOKEN_NAME_LENGTH = 40


class Token(models.Model):
    """What lets a program act as an account. games.core.tokens makes and checks it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=TOKEN_NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)  # of the secret, which is not stored
    # The token works only while the account's `seal` is the same as this.
    seal = models.CharField(max_length=64)
    can_play = models.BooleanField()
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)  # to within a minute

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

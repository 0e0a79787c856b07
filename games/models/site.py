from django.db import models

DEFAULT_NAME = "Eight Off"


class SiteSettings(models.Model):
    """What the host has chosen. There is one row, or none until they choose."""

    name = models.CharField(max_length=30, default=DEFAULT_NAME)
    announcement = models.CharField(max_length=300, blank=True)
    about = models.TextField(max_length=3000, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    by_invitation = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

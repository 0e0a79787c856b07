from django.db import models


class Secret(models.Model):
    """The site's generated secret key, in one row.

    Logins and deals in hand are signed with it. Kept here, it travels with every backup and
    reaches every machine that shares the database.
    """

    key = models.CharField(max_length=100)

    def __str__(self) -> str:
        return "The site’s secret"

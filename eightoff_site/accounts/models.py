from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower


class User(AbstractUser):
    """An account. A banned one is inactive."""

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]

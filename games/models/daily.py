from datetime import UTC, date, datetime, time, timedelta

from django.db import models

from .deal import Deal


def opens_at(day: date) -> datetime:
    """When the date begins in UTC+14, the first place on Earth to reach it."""
    return datetime.combine(day, time(), UTC) - timedelta(hours=14)


def closes_at(day: date) -> datetime:
    """When the date ends in UTC−12, the last place to leave it."""
    return datetime.combine(day, time(), UTC) + timedelta(hours=24 + 12)


class DailyDeal(models.Model):
    date = models.DateField(primary_key=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return self.date.isoformat()

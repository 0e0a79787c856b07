from datetime import UTC, date, datetime, time, timedelta

from django.db import models

from .deal import Deal

DATE_PATTERN = "[0-9]{4}-[0-9]{2}-[0-9]{2}"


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

    def get_absolute_url(self) -> str:
        return f"/daily/{self.date.isoformat()}"

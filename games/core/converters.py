"""What any feature's routes may name: <game:…> and <date:…>."""

from datetime import date

from django.urls import register_converter
from django.urls.converters import StringConverter

from games.models.daily import DATE_PATTERN
from games.models.game import ID_PATTERN


class GameIdConverter(StringConverter):
    regex = ID_PATTERN


class DateConverter:
    regex = DATE_PATTERN
    to_python = staticmethod(date.fromisoformat)  # a ValueError is a 404
    to_url = staticmethod(str)


register_converter(DateConverter, "date")
register_converter(GameIdConverter, "game")

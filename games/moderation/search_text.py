"""Reading what an admin types or pastes: dates, deals and addresses as the site prints them."""

import re
from datetime import date, datetime, time, timedelta
from urllib.parse import parse_qsl

from django.utils import timezone
from django.utils.dates import MONTHS, MONTHS_3, MONTHS_ALT

from games.engine import read_deal_number
from games.models.daily import DATE_PATTERN
from games.models.game import ID_PATTERN

# Alone, or in any address that names a game.
_GAME = re.compile(rf"(?:.*/games?/)({ID_PATTERN})(?:[/?#].*)?|(?:.*/)?({ID_PATTERN})/?(?:[?#].*)?")
_DEAL = re.compile(r"(?:deal\s*|.*/deal/)?#?([a-z0-9,]{1,20})/?(?:[?#].*)?", re.IGNORECASE)
_ROW = re.compile(r".*/admin/\w+/(\w+)/([0-9]{1,18})(?:/.*)?")
_DAY_AND_MONTH = re.compile(r"\b([0-9]{1,2})\s+([^\W\d]+)\.?(?:,?\s+([0-9]{4}))?\b")
_TIME = re.compile(r"\b([01]?[0-9]|2[0-3]):([0-5][0-9])\b")
# The site leaves out the year of a date in the past year, or of one of the coming dailies.
_AHEAD = timedelta(days=8)


def game_id(text: str) -> str | None:
    match = _GAME.fullmatch(text)
    return match and (match[1] or match[2])


def row_id(text: str, model_name: str) -> int | None:
    """The key in the address of a row's page in the admin."""
    match = _ROW.fullmatch(text)
    return int(match[2]) if match and match[1] == model_name else None


def query(text: str) -> dict[str, str]:
    return dict(parse_qsl(text.partition("#")[0].partition("?")[2]))


def deal_number(text: str) -> int | None:
    if _ROW.fullmatch(text):  # the admin's addresses have a row's id where others have a number
        return None
    match = _DEAL.fullmatch(query(text).get("deal", text) if "/solve" in text else text)
    return read_deal_number(match[1].replace(",", "")) if match else None


def day(text: str) -> date | None:
    """The date in the text, such as 2027-03-05 or “Daily, 5 Mar 2027” or “Friday 5 March”."""
    try:
        if text.partition("?")[0].rstrip("/").endswith("/daily"):
            return timezone.localdate()
        if iso := re.search(DATE_PATTERN, text):
            return date.fromisoformat(iso[0])
        match = _DAY_AND_MONTH.search(text)
        month = match and _month(match[2])
        if not (match and month):
            return None
        number = int(match[1])
        return date(int(match[3] or _latest_year(month, number)), month, number)
    except ValueError:
        return None


def span(text: str) -> tuple[datetime, datetime] | None:
    """The start and end of the date in the text, in the reader's zone, or of its minute."""
    found, clock = day(text), _TIME.search(text)
    if found is None or not 1970 <= found.year < 9999:
        return None
    at = time(int(clock[1]), int(clock[2])) if clock else time()
    start = datetime.combine(found, at, timezone.get_current_timezone())
    return start, start + (timedelta(minutes=1) if clock else timedelta(days=1))


def has_time(text: str) -> bool:
    return _TIME.search(text) is not None


def _month(word: str) -> int | None:
    names = (*MONTHS.items(), *MONTHS_ALT.items(), *MONTHS_3.items())
    return next((month for month, name in names if name.casefold() == word.casefold()), None)


def _latest_year(month: int, number: int) -> int:
    last = timezone.localdate() + _AHEAD
    return last.year - ((month, number) > (last.month, last.day))

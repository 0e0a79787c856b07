"""A tournament as an event for a calendar."""

from datetime import UTC

from django.utils.translation import ngettext

from games.models import Tournament


def summary(tournament: Tournament) -> str:
    count = tournament.deal_count
    text = ngettext(
        "An Eight Off tournament of %(count)s deal, the same for everyone.",
        "An Eight Off tournament of %(count)s deals, the same for everyone.",
        count,
    )
    return text % {"count": count}


def as_event(tournament: Tournament, link: str) -> bytes:
    # Imported here, since it is slow to load and most servers are seldom asked for an event.
    from icalendar import Calendar, Event

    event = Event()
    event.add("uid", f"{tournament.id}@eightoff")
    event.add("dtstamp", tournament.created_at.astimezone(UTC))
    event.add("dtstart", tournament.starts_at.astimezone(UTC))
    event.add("dtend", tournament.ends_at.astimezone(UTC))
    event.add("summary", tournament.title)
    event.add("description", f"{summary(tournament)}\n{link}")
    event.add("url", link)
    event.add("transp", "TRANSPARENT")  # a week's tournament does not make its players busy
    calendar = Calendar()
    calendar.add("prodid", "-//Eight Off//Tournaments//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())

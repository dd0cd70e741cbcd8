"""Writing iCalendar (RFC 5545): an event for each dated time expression, closed period and recurrence rule."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timezone, tzinfo
from textwrap import shorten
from typing import NamedTuple
from uuid import NAMESPACE_OID, uuid5

from cas_timex.core.document import Document, Period, Timex
from cas_timex.formats.table import to_one_line

ICS_HEADER = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//cas-timex//cas-timex//EN\r\n"
ICS_FOOTER = "END:VCALENDAR\r\n"
_MAX_SUMMARY_CHARACTERS = 120
_DATE_LENGTH = len("2024-03-13")
_SUBDAILY_FREQUENCIES = ("HOURLY", "MINUTELY", "SECONDLY")


class _Entry(NamedTuple):
    timex: Timex
    #: The words that state its time.
    phrase: str
    start: date
    end: date | None = None


def write_ics(document: Document) -> str:
    """Return the components of `document`, which go between `ICS_HEADER` and `ICS_FOOTER`."""
    from icalendar import Event, Timezone, vRecur

    components, zones = [], {}
    dct = _parse_instant(document.dct)
    for number, (timex, phrase, start, end) in enumerate(_list_entries(document, dct)):
        sentence = " ".join(to_one_line(timex.sentence.text if timex.sentence else phrase).split())
        details = [
            sentence,
            timex.event and f"Event: {timex.event.text}",
            f"Time: {phrase}",
            f"Document: {document.id}",
        ]
        event = Event()
        event.add("uid", uuid5(NAMESPACE_OID, ascii((document.id, number, sentence, start))))
        # The same input gives the same output, so this is not the time of the run.
        event.add("dtstamp", datetime.combine(dct or start, time(), UTC))
        event.add("summary", shorten(sentence, _MAX_SUMMARY_CHARACTERS, placeholder="…"))
        event.add("description", "\n".join(map(to_one_line, filter(None, details))))
        event.add("transp", "TRANSPARENT")
        if timex.rrule:
            rule, zone = vRecur.from_ical(timex.rrule), _load_zone(timex.zone)
            if zone and isinstance(start, datetime):
                # BYHOUR is in local time, which needs a named zone, and UNTIL must then be in UTC.
                zones[str(zone)] = zone
                event.add("dtstart", start, parameters={"TZID": str(zone)})
                if until := rule.get("UNTIL"):
                    rule["UNTIL"] = [until[0].replace(tzinfo=zone).astimezone(UTC)]
            else:
                event.add("dtstart", start)
            event.add("rrule", rule)
        else:
            event.add("dtstart", _to_utc(start))
            if end:
                event.add("dtend", _to_utc(end))
        components.append(event)
    definitions = [Timezone.from_tzinfo(zone, tzid) for tzid, zone in zones.items()]
    return "".join(component.to_ical().decode() for component in (*definitions, *components))


def _list_entries(document: Document, dct: date | None) -> Iterator[_Entry]:
    timexes = {timex.id: timex for timex in document.timexes}
    starts: dict[int, Period] = {}
    covered_ids: set[str | None] = set()
    for period in document.periods:
        members = [timexes[timex_id] for timex_id in period.timexes]
        start, end = map(_parse_instant, period.interval)
        if members and members[0].sentence and start:
            starts.setdefault(members[0].sentence.begin, period)
        if members and start and end:
            covered_ids.update(period.timexes)
            yield _Entry(members[0], period.text, start, end)
    previous: Timex | None = None
    for timex in document.timexes:
        if timex.rrule:
            own_period = starts.get(timex.sentence.begin) if timex.sentence else None
            origin = _parse_instant(own_period.interval.start) if own_period else dct
            is_repeated = previous and (previous.rrule, previous.sentence) == (timex.rrule, timex.sentence)
            if origin and not is_repeated and (start := _find_first_occurrence(timex.rrule, origin)):
                yield _Entry(timex, timex.text, start)
        elif timex.interval and timex.id not in covered_ids and (start := _parse_instant(timex.interval.start)):
            end = _parse_instant(timex.interval.end)
            # A clock time is an instant, and a part of a day, such as "TMO", has an end.
            is_instant = isinstance(start, datetime) and (timex.value or "").rpartition("T")[2][:1].isdigit()
            yield _Entry(timex, timex.text, start, None if is_instant else end)
        previous = timex


def _parse_instant(value: str | None) -> date | None:
    """Return the date or datetime `value`, or None if it is neither or lies outside the years 2 to 9998."""
    try:
        instant = (datetime if len(value or "") > _DATE_LENGTH else date).fromisoformat(value or "")
    except ValueError:
        return None
    return instant if date.min.year < instant.year < date.max.year else None


def _find_first_occurrence(rule: str, origin: date) -> date | None:
    """Return the first time from the day of `origin` that matches `rule`. "Every other Tuesday" starts on the next."""
    from dateutil.rrule import rrulestr

    parts = [part for part in rule.split(";") if not part.startswith("INTERVAL=")]
    first = next(iter(rrulestr(";".join(parts), dtstart=datetime.combine(origin, time()))), None)
    has_time = "BYHOUR=" in rule or parts[0].removeprefix("FREQ=") in _SUBDAILY_FREQUENCIES
    return first if has_time or not first else first.date()


def _load_zone(name: str | None) -> tzinfo | None:
    from zoneinfo import ZoneInfo

    if not name or "/" in name:
        return ZoneInfo(name) if name else None
    offset = datetime.fromisoformat(f"2000-01-01T00:00{name.removeprefix('UTC') or 'Z'}").utcoffset()
    # A colon would end the TZID parameter.
    return timezone(offset, "UTC" + name.removeprefix("UTC").replace(":", "")) if offset else ZoneInfo("Etc/UTC")


def _to_utc(instant: date) -> date:
    return instant.astimezone(UTC) if isinstance(instant, datetime) and instant.tzinfo else instant

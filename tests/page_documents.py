"""Tagged documents for the tests of the HTML page."""

from datetime import date, timedelta

from cas_timex import Bounds, Document, Excerpt, Interval, Period, Timex
from cas_timex.formats.writers import FORMATS

TEXT = "Founded in 1999, closed in 44 BC, open daily."
DOCUMENT = Document(
    "a.txt",
    TEXT,
    timexes=(
        Timex(11, 15, "1999", "DATE", "1999", confidence=0.875, interval=Interval("1999-01-01", "2000-01-01")),
        Timex(27, 32, "44 BC", "DATE", "BC0044", interval=Interval("-0043-01-01", "-0042-01-01")),
        Timex(39, 44, "daily", "SET", "P1D"),
    ),
)


def render_page(*documents):
    return FORMATS["html"].header() + "".join(map(Document.render_html, documents)) + FORMATS["html"].footer()


def create_document(name, *sentences, periods=()):
    """Return a document with a line for each of `sentences`, which are (text, mention, event, fields of the Timex)."""
    text, timexes = "", []
    for sentence, mention, event, fields in sentences:
        excerpts = [
            part and Excerpt(begin := len(text) + sentence.index(part), begin + len(part), part)
            for part in (mention, sentence, event)
        ]
        timexes.append(
            Timex(*excerpts[0], id=f"t{len(timexes) + 1}", sentence=excerpts[1], event=excerpts[2], **fields)
        )
        text += f"{sentence}\r\n"
    return Document(name, text, timexes=tuple(timexes), periods=periods)


def get_day_fields(day, confidence=None):
    interval = Interval(day, str(date.fromisoformat(day) + timedelta(1)))
    return {"type": "DATE", "value": day, "interval": interval, "confidence": confidence}


def create_log(days, name="log.txt"):
    return create_document(
        name, *((f"The service failed on {day}.", day, "failed", get_day_fields(day)) for day in days)
    )


def create_period_document(start, end):
    sentence = ("It was closed then.", "then", "closed", {"type": "DURATION"})
    return create_document("a.txt", sentence, periods=(Period(14, 18, "then", Bounds(start, end), ("t1",)),))


AUDIT = create_document(
    "audit.txt",
    ("🎉 The café opened in spring.", "spring", "opened", get_day_fields("2024-04-02", 0.5)),
    ("The audit closed last Friday.", "last Friday", "closed", get_day_fields("2024-03-08", 0.9)),
    ("The board meets weekly.", "weekly", "meets", {"type": "SET", "value": "P1W", "rrule": "FREQ=WEEKLY"}),
)
REPAIR = create_document(
    "repair.txt",
    ("The pump ran from March 1", "March 1", "ran", get_day_fields("2024-03-01", 0.95)),
    ("to March 20.", "March 20", None, get_day_fields("2024-03-20", 0.7)),
    periods=(Period(13, 38, "from March 1\r\nto March 20", Bounds("2024-03-01", "2024-03-21"), ("t1", "t2")),),
)
PERIOD = "2024-03-01 – 2024-03-20"

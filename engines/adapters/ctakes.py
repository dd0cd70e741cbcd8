"""Results as cTAKES' TimeMention."""

import re

from cas_timex.cas import TIMEX, Annotation, Cas, add
from cas_timex.cas.access import create_structure
from cas_timex.cas.foreign import CTAKES
from cas_timex.cas.types import load_bundled_descriptor
from cas_timex.pipeline import Engine
from cas_timex_engines.adapters.copies import find_copies, find_uncopied_timexes

TIME_MENTION = CTAKES + "textsem.TimeMention"
_TIME_MENTION_TYPE_ID = 1005
_CALENDAR_DATE = re.compile(r"(?P<year>\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?(?:T|$)")


class CtakesWriter(Engine):
    """Copy each time expression to cTAKES' TimeMention type."""

    name = "ctakes"
    requires = (TIMEX,)
    assigns = (TIME_MENTION,)

    def descriptor(self) -> bytes:
        return load_bundled_descriptor("ctakes.xml")

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        return [copy for copy in find_copies(cas, TIME_MENTION, "time.normalizedForm") if copy.confidence]

    def process(self, cas: Cas) -> None:
        for timex in find_uncopied_timexes(cas, TIME_MENTION):
            add(
                cas,
                TIME_MENTION,
                begin=timex.begin,
                end=timex.end,
                typeID=_TIME_MENTION_TYPE_ID,
                timeClass=timex.type,
                confidence=timex.confidence,
                # cTAKES has no feature for a TIMEX3 value, and this is the nearest.
                time=create_structure(cas, CTAKES + "refsem.Time", normalizedForm=timex.value),
                date=_create_date(cas, timex.value or ""),
            )


def _create_date(cas: Cas, value: str) -> Annotation | None:
    if not (match := _CALENDAR_DATE.match(value)):
        return None
    parts = {part: digits for part, digits in match.groupdict().items() if digits}
    numbers = {f"{part}Value": int(digits) for part, digits in parts.items()}
    return create_structure(cas, CTAKES + "refsem.Date", **parts, **numbers)

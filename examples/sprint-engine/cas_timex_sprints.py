"""An engine that knows one team's calendar: sprint 1 was the first week of 2024, and each lasts a week."""

import re
from datetime import date, timedelta

from cas_timex import Engine, hookimpl
from cas_timex.cas import TIMEX, Cas, add, text_of


class Sprints(Engine):
    """Resolve "sprint 12" to its calendar week."""

    name = "sprints"
    assigns = (TIMEX,)

    def process(self, cas: Cas) -> None:
        for match in re.finditer(r"\b[Ss]print (\d{1,3})\b", text_of(cas)):
            week = f"{date(2024, 1, 1) + timedelta(weeks=int(match[1]) - 1):%G-W%V}"
            add(cas, TIMEX, begin=match.start(), end=match.end(), timexType="DATE", value=week, confidence=1.0)


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Sprints]

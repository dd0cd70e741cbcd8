"""Periods that a length and a last day delimit: "the nine months ended September 30, 2023"."""

from collections.abc import Iterator

from cas_timex.algebra.calendar import DAY, DAY_SECONDS, YEAR, Unit, advance_instant, to_year_month_day
from cas_timex.algebra.durations import make_unit_duration
from cas_timex.algebra.intervals import get_end, is_precise, make_span_until_end
from cas_timex.algebra.values import Duration, Range
from cas_timex.ccg.lexicon import LinkKind
from cas_timex.core.settings import Settings
from cas_timex_engines.relations.cues import Cue, PrefixRole, SuffixRole
from cas_timex_engines.relations.mention import Extent, TaggedMention
from cas_timex_engines.relations.offsets import find_length
from cas_timex_engines.relations.origins import AnchorDates, Origin

# Bounds the periods of "the three and nine months ended June 30, 2023, 2022 and 2021".
_MAX_LIST_LENGTH = 4
_REPORTING_UNITS: dict[PrefixRole | None, Unit] = {
    PrefixRole.YEAR_END: YEAR,
    PrefixRole.QUARTER_END: Unit.QUARTER,
    PrefixRole.MONTH_END: Unit.MONTH,
}


def list_reporting_periods(
    mention: TaggedMention, suffix: Cue[SuffixRole] | None, anchors: AnchorDates
) -> Iterator[Extent]:
    """Yield a period for each length and each last day in "the three and nine months ended June 30, 2023 and 2022"."""
    last_day = mention.get_linked(LinkKind.PERIOD_END)
    if last_day and last_day.time:
        origin: Origin | None = Origin(last_day.time, last_day.end, last_day)
    else:
        # "Two weeks to Friday" may end on Friday, but "30 days to the Closing Date" rarely does.
        origin = suffix and anchors.find_origin(mention, suffix)
    if not origin:
        return
    lengths = [mention]
    while (other := lengths[0].previous) and other.get_linked(LinkKind.LIST) and len(lengths) < _MAX_LIST_LENGTH:
        if other.type != "DURATION" and not (other.meaning and other.meaning.names_unit):
            break
        lengths.insert(0, other)
    for length_mention in lengths:
        if (length := _get_reporting_length(length_mention, anchors.settings)) and is_precise(origin.time, length):
            for time, end, end_mention in _list_last_days(origin):
                mentions = tuple(dict.fromkeys(filter(None, (length_mention, origin.mention, end_mention))))
                span = make_span_until_end(get_end(time), length)
                yield Extent(length_mention.begin, end, span, mentions, None, end_mention)


def list_untagged_reporting_periods(first: TaggedMention) -> Iterator[Extent]:
    """Yield the periods of "Years Ended December 31, 2023 and 2022", whose length is in the cue of `first`."""
    if not (unit := _REPORTING_UNITS.get(first.prefix_role)):
        return
    length = make_unit_duration(unit)
    is_length_tagged = first.previous is not None and first.previous.end > first.prefix_begin
    if first.time and is_precise(first.time, length) and not is_length_tagged:
        for time, end, last in _list_last_days(Origin(first.time, first.end, first)):
            mentions = tuple(dict.fromkeys(filter(None, (first, last))))
            yield Extent(first.prefix_begin, end, make_span_until_end(get_end(time), length), mentions, None, last)


def _get_reporting_length(mention: TaggedMention, settings: Settings) -> Duration | None:
    """Return the length of one period: a year for "the years", and a quarter for "the third quarter"."""
    if not (meaning := mention.meaning) or mention.type == "SET":
        return None
    if isinstance(example := meaning.example, Duration):
        if mention.type == "DURATION" and example.parts and example.parts[0][0] is None:
            return make_unit_duration(example.unit) if example.unit is not DAY else None
        return find_length(meaning, settings)
    unit = getattr(example, "unit", DAY)
    is_period = unit in (Unit.QUARTER, Unit.HALF) or meaning.names_unit or meaning.is_fiscal
    return make_unit_duration(unit) if is_period and unit > DAY else None


def _list_last_days(origin: Origin) -> Iterator[Origin]:
    yield origin
    day, mention = origin.time, origin.mention
    for _ in range(_MAX_LIST_LENGTH - 1):
        if not mention or not (mention := mention.get_linked(LinkKind.LIST)) or not (time := mention.time):
            return
        if LinkKind.PERIOD_END in mention.links:
            return
        if time.unit is YEAR and day.unit is DAY:
            # Moving the day's end keeps the last day of February the last.
            year_count = to_year_month_day(time.start)[0] - to_year_month_day(day.start)[0]
            yield Origin(Range(DAY, advance_instant(day.end, year_count, YEAR) - DAY_SECONDS), mention.end, mention)
        elif time.unit is day.unit:
            day = time
            yield Origin(time, mention.end, mention)

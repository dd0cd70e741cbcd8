"""The reference times that the values chosen so far provide to later mentions."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import astuple, replace

from cas_timex.algebra.calendar import DAY, Unit
from cas_timex.algebra.values import YEAR_FIELD, Range, Recurrence
from cas_timex.analysis.sections import SectionKind
from cas_timex.analysis.time_focus import TimeFocus
from cas_timex_engines.resolver.mention import Mention

_HISTORY_LENGTH = 8
_MAX_RECENT_COUNT = 12
_SIGNATURE_LENGTH = 2


class Resolution(Struct, frozen=True, gc=False):
    """The value of a mention under one hypothesis."""

    mention: Mention
    #: The range that it names.
    time: Range | None
    #: The set that it names instead.
    recurrence: Recurrence | None = None
    #: Where `time` came from: "absolute", "dct", "mention", or an "offset" from either.
    source: str = "absolute"


class DiscourseState(Struct, frozen=True, gc=False):
    #: The latest resolutions of any kind, the latest first.
    recent: tuple[Resolution, ...] = ()
    #: The latest resolutions with a known year, the last in the text first.
    history: tuple[Resolution, ...] = ()
    #: The last of those that opened its sentence.
    sentence_initial: Resolution | None = None
    #: The quarter that a company report is about: the last one named, not one a year before another.
    quarter: Resolution | None = None
    #: The last day named in a heading.
    heading: Resolution | None = None
    #: The latest date of each named anchor.
    anchors: tuple[tuple[str, Resolution], ...] = ()

    def find_resolution(self, mention: Mention) -> Resolution:
        """Return the recent resolution of `mention`, or else what it names without context."""
        for resolution in self.recent:
            if resolution.mention is mention:
                return resolution
        return Resolution(mention, mention.absolute_time)

    def add_resolution(self, resolution: Resolution) -> DiscourseState:
        return replace(self, recent=(resolution, *self.recent[:_MAX_RECENT_COUNT]))

    def close_group(self, group: Sequence[Mention], time_focus: TimeFocus) -> DiscourseState:
        """Return the state in which the resolved mentions of `group` are reference times."""
        recent, history, sentence_initial, quarter, heading, anchors = astuple(self)
        for mention in group:
            resolution = self.find_resolution(mention)
            if not (time := resolution.time):
                continue
            if time.unit <= DAY and mention.sections:
                if SectionKind.HEADING in mention.sections and mention.may_name_day:
                    heading = resolution
                if (anchor := mention.sections.get(SectionKind.ANCHOR)) and anchor.name:
                    anchors = _define_anchor(anchors, anchor.name, resolution)
            # In a chronicle, "today" is an aside or a quotation.
            if time.unknown & YEAR_FIELD or (time_focus is TimeFocus.CHRONICLE and resolution.source == "dct"):
                continue
            history = (resolution, *history[: _HISTORY_LENGTH - 1])
            if mention.is_sentence_initial:
                sentence_initial = resolution
            if time.unit is Unit.QUARTER and resolution.source != "offset":
                quarter = resolution
        return DiscourseState(recent, history, sentence_initial, quarter, heading, anchors)

    @property
    def signature(self) -> object:
        """Equal for two states that offer nearly the same reference times, so that the search can merge them."""
        return (
            [(resolution.time, resolution.recurrence) for resolution in self.recent[:1]],
            [resolution.time for resolution in self.history[:_SIGNATURE_LENGTH]],
            self.heading and self.heading.time,
            [resolution.time for _, resolution in self.anchors],
        )


def _define_anchor(
    anchors: tuple[tuple[str, Resolution], ...], name: str, resolution: Resolution
) -> tuple[tuple[str, Resolution], ...]:
    """Only the first day of an anchor section defines the anchor."""
    earlier = dict(anchors).get(name)
    section = resolution.mention.sections[SectionKind.ANCHOR]
    if earlier and earlier.mention.sections[SectionKind.ANCHOR] == section:
        return anchors
    return tuple({**dict(anchors), name: resolution}.items())

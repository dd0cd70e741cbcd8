"""The `relations` engine: periods, recurrence rules and events, built from the resolved time expressions."""

from cas_timex.cas import SENTENCE, TIMEX, TOKEN, Annotation, Cas, select
from cas_timex.cas.relations import RELATION_FEATURES, RelationRow, write_relations
from cas_timex.cas.types import EVENT, PERIOD, RECURRENCE_RULE
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.pipeline import Engine, hookimpl
from cas_timex_engines.relations.events import EventRanker, find_events, load_event_ranker
from cas_timex_engines.relations.lengths import find_length_periods
from cas_timex_engines.relations.mention import Extent, read_mentions
from cas_timex_engines.relations.origins import AnchorDates
from cas_timex_engines.relations.ranges import find_range_periods
from cas_timex_engines.relations.recurrence import find_rules


class Relations(Engine):
    """Add the periods, the recurrence rules of sets, and the event that each time expression dates."""

    name = "relations"
    options = ()
    requires = (SENTENCE, TOKEN, TIMEX)
    assigns = (PERIOD, EVENT, RECURRENCE_RULE)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._rankers: dict[Language, EventRanker | None] = {}

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        return [
            annotation
            for type_name, (key_feature, *_) in RELATION_FEATURES.items()
            for annotation in select(cas, type_name)
            if annotation.get(key_feature)
        ]

    def process(self, cas: Cas) -> None:
        if not (mentions := read_mentions(cas, self.settings)):
            return
        language = mentions[0].sentence.language
        if language not in self._rankers:
            self._rankers[language] = load_event_ranker(self.settings.model, language)
        extents = find_length_periods(mentions, AnchorDates(cas, mentions, self.settings))
        extents += find_range_periods(mentions, {mention for extent in extents for mention in extent.mentions})
        write_relations(cas, PERIOD, [_to_period_row(extent) for extent in extents if not extent.span.is_empty])
        rules = find_rules(mentions, self.settings.fiscal_year_start)
        write_relations(cas, RECURRENCE_RULE, [(m.begin, m.end, m.key, rule.format()) for m, rule in rules.items()])
        events = find_events(mentions, self._rankers[language])
        write_relations(cas, EVENT, [(m.sentence.begins[token], m.sentence.ends[token], m.key) for m, token in events])


def _to_period_row(extent: Extent) -> RelationRow:
    keys = " ".join(mention.key for mention in sorted(extent.mentions, key=lambda mention: mention.begin))
    start_key, end_key = (mention.key if mention else None for mention in (extent.start_mention, extent.end_mention))
    return extent.begin, extent.end, keys, *extent.span.format_bounds(), start_key, end_key


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Relations]

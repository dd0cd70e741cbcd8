"""The `metadata` engine."""

from cas_timex.cas import DOCUMENT_TIME, Cas, text_of
from cas_timex.cas.foreign import copy_foreign_metadata
from cas_timex.cas.record import get_document_name, get_document_time, get_language, set_document_time
from cas_timex.ccg.loading import GrammarLoader
from cas_timex.core.settings import Settings
from cas_timex.pipeline import Engine, hookimpl
from cas_timex_engines.metadata.datelines import find_dateline_evidence
from cas_timex_engines.metadata.names import find_date_in_name


class Metadata(Engine):
    """Find the document creation time, unless it is given: the document's own, a dateline, or a date in its name."""

    name = "metadata"
    assigns = (DOCUMENT_TIME,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._grammars = GrammarLoader(settings)

    def process(self, cas: Cas) -> None:
        copy_foreign_metadata(cas, self.settings.day_first, self.settings)
        if get_document_time(cas):
            return
        language = get_language(cas)
        grammar = self._grammars.load_grammar(language)
        evidence = find_dateline_evidence(text_of(cas), self.settings.day_first, grammar, language)
        if len(evidence.stated_times) == 1:
            set_document_time(cas, next(iter(evidence.stated_times.values())), "dateline")
        elif value := find_date_in_name(get_document_name(cas) or "", self.settings.day_first, grammar, language):
            # The name may choose among conflicting statements, but not contradict them.
            day = value.partition("T")[0]
            if day in evidence.stated_times or not (evidence.stated_times or day in evidence.other_days):
                set_document_time(cas, evidence.stated_times.get(day, value), "name")


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Metadata]

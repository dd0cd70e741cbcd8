"""The `candidates` engine."""

from cas_timex.analysis.candidates import Candidate, Candidates
from cas_timex.cas import CANDIDATE, LINK, Cas, has_annotations, text_of
from cas_timex.cas.candidates import write_candidates
from cas_timex.cas.record import get_language
from cas_timex.ccg.links import find_links
from cas_timex.ccg.loading import GrammarLoader
from cas_timex.core.settings import Settings
from cas_timex.pipeline import Engine, hookimpl


class CandidateFinder(Engine):
    """Mark every span that the grammar parses, with its logical forms, and the links between such spans."""

    name = "candidates"
    assigns = (CANDIDATE, LINK)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._loader = GrammarLoader(settings)
        # Loading now reports a faulty lexicon before the first document.
        self._loader.load_grammar()

    def is_needed(self, cas: Cas) -> bool:
        return not has_annotations(cas, CANDIDATE)

    def process(self, cas: Cas) -> None:
        text, grammar = text_of(cas), self._loader.load_grammar(get_language(cas))
        # Only the readings are kept, so that the parse trees of a long document are released as it is read.
        readings = {(phrase.begin, phrase.end): phrase.readings for phrase in grammar.find_phrases(text)}
        candidates = [Candidate(*span, readings[span]) for span in sorted(readings)]
        write_candidates(cas, Candidates(candidates, find_links(text, candidates, grammar.lexicon)))


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [CandidateFinder]

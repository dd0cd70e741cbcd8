"""TIMEX2's longer extents, which include the event that a time is counted from: "two days after the battle"."""

from cas_timex.analysis.candidates import Candidate
from cas_timex.analysis.complements import find_complement
from cas_timex.analysis.context_words import load_context_words
from cas_timex_engines.detector.features import CandidateFeatureExtractor


def find_timex2_end(candidate: Candidate, extractor: CandidateFeatureExtractor) -> int:
    """Return the end of the phrase that completes `candidate`, or else its own end."""
    begin, end, readings = candidate
    sentence = extractor.sentences.at(begin)
    stop, prepositions = (
        sentence.find_tokens(begin, end).stop,
        load_context_words(sentence.language).complement_prepositions,
    )
    link = next((token for token in (stop - 1, stop) if sentence.get_lowercase_word(token) in prepositions), None)
    complement = find_complement(sentence, link) if link is not None and readings[0].meaning.names_unit else ()
    extended_end = sentence.ends[complement[-1]] if complement else end
    # The resolver must still match the mention with this candidate, and not with a date inside the longer extent.
    return extended_end if extractor.candidates.match_span(begin, extended_end) == candidate else end

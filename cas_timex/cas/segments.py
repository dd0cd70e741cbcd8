"""Token and Sentence annotations, for every engine that may be the first to require them."""

from cas_timex.analysis.sentence_splitting import TokenOffsets, find_sentence_spans
from cas_timex.analysis.tokenization import find_token_offsets
from cas_timex.cas import SENTENCE, TOKEN, Cas, add_all, text_of
from cas_timex.cas.access import read_table
from cas_timex.cas.backend.views import add_table
from cas_timex.cas.record import get_language
from cas_timex.cas.sections import read_sections


def add_missing_segments(cas: Cas) -> None:
    """Add tokens, sentences or both, consistent with whichever of the two the CAS has."""
    text, language = text_of(cas), get_language(cas)
    sentences = read_table(cas, SENTENCE).spans
    tokens = read_table(cas, TOKEN)
    if not tokens:
        offsets: list[int] = []
        previous_end = 0
        for begin, end in sentences or [(0, len(text))]:
            offsets += find_token_offsets(text, max(begin, previous_end), end, language)
            previous_end = max(previous_end, end)
        tokens = add_table(cas, TOKEN, offsets[::2], offsets[1::2], {})
    if not sentences:
        spans = find_sentence_spans(text, TokenOffsets(tokens.begins, tokens.ends), language, read_sections(cas))
        add_all(cas, SENTENCE, spans)

import re

from cas_timex import Document, Timex
from cas_timex.server.review import AnnotatedDocument, infer_reviewed_spans


def get_reviewed_texts(text):
    """Return the reviewed parts of `text`. M is an annotated suggestion, s an unannotated one; "." ends a sentence."""

    def find_spans(pattern):
        return [match.span() for match in re.finditer(pattern, text)]

    document = Document("", text, timexes=tuple(Timex(*span, "M") for span in find_spans("M")))
    (result,) = infer_reviewed_spans([AnnotatedDocument(document, find_spans(r"\S[^.]*\."), find_spans("[Ms]"))])
    return [text[begin:end] for begin, end in result.reviewed]


def test_sequential_annotation_counts_up_to_the_last_annotation():
    assert get_reviewed_texts("a s. M M. b. M s M. M c M d s. s.") == ["a s. M M. b. M s M. M c M"]


def test_a_skipped_gap_does_not_count():
    assert get_reviewed_texts("M M M M. s. s. s. M M M M.") == ["M M M M.", "M M M M"]


def test_scattered_annotation_counts_only_its_sentences():
    assert get_reviewed_texts("s. a M b. s. c M. s. d M. s.") == ["a M b.", "c M.", "d M"]

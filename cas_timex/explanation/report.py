"""The explanation of a text, mention by mention."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from cas_timex.cas.candidates import read_candidates
from cas_timex.cas.layout import read_layout
from cas_timex.cas.record import get_language
from cas_timex.ccg.grammar import Phrase
from cas_timex.ccg.lexer import fold_text
from cas_timex.ccg.lexicon import strip_prefix
from cas_timex.ccg.loading import load_grammar
from cas_timex.ccg.span_analysis import MentionParse
from cas_timex.core.document import Document, Span, Timex
from cas_timex.core.errors import InputError
from cas_timex.explanation.decisions import describe_step, find_winning_parse
from cas_timex.explanation.drawing import draw_derivation
from cas_timex.explanation.sections import describe_sections
from cas_timex.explanation.tracing import EngineStep, trace_spans
from cas_timex.explanation.unparsed import explain_unparsed, quote_words, select_outermost
from cas_timex.formats.table import to_one_line
from cas_timex.pipeline import Pipeline
from cas_timex.terms.syntax import format_term

WIDTH = 100
# Each span makes the learners process the whole text again.
_MAX_SPANS = 20
_MAX_PHRASE_LENGTH = 200
_INDENT = "  "
_RETRAIN_REMEDY = "If it is a time expression, annotate a few like it and run `cas-timex train --model default`."


def explain(document: Document, phrase: str | None = None, **options: Any) -> Iterator[str]:
    """Yield printable lines about each time expression of `document`, or about each occurrence of `phrase`."""
    for line in _Explainer(document, options).iter_lines(phrase):
        line = to_one_line(line)
        indent = " " * (len(line) - len(line.lstrip()) + 4)
        yield from textwrap.wrap(line, WIDTH, subsequent_indent=indent) if len(line) > WIDTH else [line.rstrip()]


class _Explainer:
    def __init__(self, document: Document, options: dict[str, Any]) -> None:
        self._document, self._text, self._options = document, document.text, options
        self._pipeline = Pipeline(**options)
        cas = self._pipeline.to_cas(document)
        self._pipeline.process(cas)
        self._tagged = self._pipeline.from_cas(cas, document)
        self._layout, self._candidates = read_layout(cas), read_candidates(cas)
        self._grammar = load_grammar(self._pipeline.settings, get_language(cas))
        self._phrases = {(phrase.begin, phrase.end): phrase for phrase in self._grammar.find_phrases(self._text)}
        self._mentions = {(timex.begin, timex.end): timex for timex in self._tagged.timexes}

    def iter_lines(self, phrase: str | None) -> Iterator[str]:
        outermost_spans = [(parsed.begin, parsed.end) for parsed in select_outermost(self._phrases.values())]
        rejected = [span for span in outermost_spans if not self._find_overlapping_mentions(span)]
        if phrase is None:
            spans = list(self._mentions) or rejected or self._get_whole_text_span()
        else:
            spans = self._find_occurrences(phrase)
        # A phrase that lost to a mention is explained together with that mention.
        spans = list(dict.fromkeys(s for span in spans for s in (span, *self._find_overlapping_mentions(span))))
        yield self._tagged.describe_dct()
        for span, steps in trace_spans(self._pipeline, self._document, spans[:_MAX_SPANS]).items():
            timex = self._mentions.get(span)
            yield ""
            yield f"{span[0]}-{span[1]}  {self._get_span_text(span)}  {_format_label(timex)}"
            for line in self._describe_span(span, timex, steps):
                yield _INDENT + line
        if omitted := spans[_MAX_SPANS:]:
            yield from ("", f"{len(omitted):,} more are not shown. Choose one with --phrase.")
        elif phrase is None and self._mentions and rejected:
            yield from (
                "",
                f"Parsed but not tagged: {quote_words(map(self._get_span_text, rejected))}. --phrase says why.",
            )
        elif not spans:
            yield "The grammar finds no time expression. Ask about some words with --phrase."

    def _get_whole_text_span(self) -> list[Span]:
        return self._find_occurrences(self._text) if 0 < len(self._text.strip()) <= _MAX_PHRASE_LENGTH else []

    def _find_occurrences(self, phrase: str) -> list[Span]:
        """Return the spans of `phrase`, ignoring case and spacing. Parts of words match only if no whole words do."""
        pattern, text = r"\s+".join(map(re.escape, fold_text(phrase).split())), fold_text(self._text)
        matches = list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text)) or list(re.finditer(pattern, text))
        if not pattern or not matches:
            raise InputError(
                f'--phrase: "{phrase}" is not in the text. Give some of its words as they are written there.'
            )
        return [match.span() for match in matches]

    def _find_overlapping_mentions(self, span: Span) -> list[Span]:
        return [other for other in self._mentions if other[0] < span[1] and span[0] < other[1]]

    def _get_span_text(self, span: Span) -> str:
        return " ".join(to_one_line(self._text[span[0] : span[1]]).split())

    def _describe_span(self, span: Span, timex: Timex | None, steps: Sequence[EngineStep]) -> Iterator[str]:
        if timex:
            yield from filter(None, [timex.explanation])
        else:
            yield from filter(None, self._explain_rejection(span, steps))
        yield from filter(None, [describe_sections(self._layout, span[0])])
        if phrase := self._phrases.get(span) or (timex and self._find_longest_phrase(span)):
            parse = find_winning_parse(phrase.parses, steps)
            yield from ("", *draw_derivation(parse, self._get_lexemes(phrase, parse), WIDTH - len(_INDENT)), "")
            yield f"Logical form: {format_term(parse.term)}"
        for step in steps:
            if step.decisions:
                yield from ("", *describe_step(step))

    def _find_longest_phrase(self, span: Span) -> Phrase | None:
        inside = (phrase for phrase in self._phrases.values() if span[0] <= phrase.begin and phrase.end <= span[1])
        return max(inside, key=lambda phrase: phrase.end - phrase.begin, default=None)

    def _get_lexemes(self, phrase: Phrase, parse: MentionParse) -> list[str]:
        """Return the lexemes of `parse`, with the elided ones: "4 (weeks)" in "4 to 6 weeks"."""
        text = self._text[phrase.begin : phrase.end]
        begins = [begin for begin, _ in self._grammar.split_text(text)]
        lexemes = (re.sub(r"\s+", " ", text[begin:end]) for begin, end in pairwise([*begins, len(text)]))
        written = ["".join(filter(str.isprintable, lexeme)) for lexeme in lexemes]
        prefix = [f"({strip_prefix(lexeme)}) " for lexeme in parse.shared_prefix]
        return [*prefix, *written, *(f" ({strip_prefix(lexeme)})" for lexeme in parse.shared_suffix)]

    def _explain_rejection(self, span: Span, steps: Sequence[EngineStep]) -> tuple[str, str]:
        """Return why `span` is not tagged, and the remedy."""
        overlapping = self._find_overlapping_mentions(span)
        if longer := [other for other in overlapping if other[1] - other[0] >= span[1] - span[0]]:
            return f"It overlaps {quote_words(map(self._get_span_text, longer))}, and the longer mention wins.", ""
        if (candidate := self._candidates.match_span(*span)) and self._layout.is_excluded(candidate):
            return "An address contains no time expression, and code contains only timestamps.", ""
        if dropped := next((step for step in steps if step.was_mention and not step.is_mention), None):
            return self._explain_removal(span, dropped)
        if judged := next((step for step in steps if step.decisions), None) if span in self._phrases else None:
            return f"The {judged.engine} finds it too unlikely to be a time expression here.", _RETRAIN_REMEDY
        if span in self._phrases:
            return "It parses, but none of these engines proposes it.", "Try the default pipeline."
        return explain_unparsed(self._grammar, self._text[span[0] : span[1]])

    def _explain_removal(self, span: Span, step: EngineStep) -> tuple[str, str]:
        if not step.decisions:
            return (
                f"The {step.engine} finds no value for it: no reading names a possible time in this context.",
                "Check the document creation time, and give it with --dct.",
            )
        if min_confidence := self._pipeline.settings.min_confidence:
            (unfiltered,) = Pipeline(**{**self._options, "min_confidence": 0.0}).tag_all([self._document])
            for timex in unfiltered.timexes:
                if (timex.begin, timex.end) == span:
                    return (
                        f"Its confidence, {timex.confidence}, is below --min-confidence {min_confidence}.",
                        "Give a lower one.",
                    )
        return f"The {step.engine}'s confidence in its value is below the model's own threshold.", _RETRAIN_REMEDY


def _format_label(timex: Timex | None) -> str:
    if timex is None:
        return "not tagged"
    confidence = f"confidence {timex.confidence:.3f}" if timex.confidence else None
    return "  ".join(filter(None, (timex.type, timex.value, timex.mod, timex.quant, timex.freq, confidence)))

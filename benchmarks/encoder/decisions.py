"""Exporting the decisions of the detector and the resolver, with their labels and cross-validated linear scores."""

import zlib
from collections.abc import Iterator, Sequence
from copy import replace
from pathlib import Path

from benchmarks.encoder.data import FOLD_COUNT, NO_FOLD, Choice
from benchmarks.recipes import DOCUMENT_SOURCES, PUBLIC_CORPORA, WRITTEN_SENTENCES, read_labelled_documents
from cas_timex import Document
from cas_timex.algebra.formatting import format_value
from cas_timex.analysis.candidates import Candidate
from cas_timex.analysis.sentence import Sentence
from cas_timex.cas import TIMEX
from cas_timex.cas.candidates import read_candidates
from cas_timex.core.settings import Settings
from cas_timex.formats import read_corpus
from cas_timex.learning import Example
from cas_timex.learning.gold import GoldMention, align_gold_mentions
from cas_timex.learning.training import Trainer, save_model
from cas_timex.scoring.linear import LinearScorer, score_features
from cas_timex.scoring.scorer import FeatureGroup
from cas_timex_engines.detector import Detector
from cas_timex_engines.detector.features import CandidateFeatureExtractor
from cas_timex_engines.detector.training import _get_rows
from cas_timex_engines.resolver import Resolver
from cas_timex_engines.resolver.discourse import Discourse
from cas_timex_engines.resolver.ranking import MentionRanker
from cas_timex_engines.resolver.search import search_values

_MAX_OPTIONS = 24


def read_labelled_corpora(corpora: Path) -> dict[str, list[Document]]:
    return {name: list(read_corpus([corpora / name])) for name in PUBLIC_CORPORA} | {
        source: list(read_labelled_documents(corpora, "train", source)) for source in DOCUMENT_SOURCES
    }


def compute_fold(document: Document) -> int:
    return zlib.crc32(str(document.id).split("#")[0].encode()) % FOLD_COUNT


def export_choices(corpora: Path, output_directory: Path) -> Iterator[Choice]:
    """Write a linear model for each fold into `output_directory`, and yield the decisions of all documents."""
    trainer, documents = Trainer(), read_labelled_corpora(corpora)
    examples = [(name, compute_fold(e.gold), e) for name, group in documents.items() for e in trainer.prepare(group)]
    examples += [("written", NO_FOLD, example) for example in trainer.prepare(read_corpus(WRITTEN_SENTENCES))]
    exporters = []
    for fold in range(FOLD_COUNT):
        rest = [example for _, other_fold, example in examples if other_fold != fold]
        model_directory = output_directory / f"linear-{fold}"
        save_model({learner: trainer.train_learner(learner, rest) for learner in trainer.learners}, model_directory)
        exporters.append(_Exporter(Settings(model=model_directory)))
    for name, fold, example in examples:
        yield from exporters[fold].export_labelled(example, name, fold)
        if example.gold.reviewed is not None:
            yield from exporters[fold].export_unlabelled(example, name, fold)
    labelled_ids = {document.id for document in documents["news"]}
    silver = (d for d in read_corpus([corpora / "te3-silver.jsonl"]) if d.id not in labelled_ids)
    for example in trainer.prepare(replace(document, timexes=(), reviewed=()) for document in silver):
        yield from exporters[0].export_unlabelled(example, "silver", NO_FOLD)


type _Decision = tuple[Sentence, range, Sequence[Sequence[FeatureGroup]], list[bool]]


class _Exporter:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._detector, self._resolver = settings, Detector(settings), Resolver(settings)

    def export_labelled(self, example: Example, corpus: str, fold: int) -> Iterator[Choice]:
        labels = {repr(features): label for features, label in _get_rows(example, "default")}
        for _, (sentence, tokens, options, _) in self._list_detections(example):
            if (label := labels.get(repr(options[0]))) is not None:
                yield self._build_choice("detector", corpus, fold, (sentence, tokens, options, [label, not label]))
        mentions = [(gold.candidate, gold) for gold in align_gold_mentions(example) if gold.candidate]
        for _, decision in self._list_resolutions(example, mentions):
            if any(decision[3]) and not all(decision[3]):
                yield self._build_choice("resolver", corpus, fold, decision)

    def export_unlabelled(self, example: Example, corpus: str, fold: int) -> Iterator[Choice]:
        """Yield the decisions outside the reviewed spans of `example`. It adds the detected mentions to its CAS."""
        self._detector.process(example.cas)
        spans = [(timex.begin, timex.end) for timex in example.cas.select(TIMEX)]
        mentions = [(candidate, None) for candidate in read_candidates(example.cas).match_spans(spans) if candidate]
        decisions = {"detector": self._list_detections(example), "resolver": self._list_resolutions(example, mentions)}
        for engine, engine_decisions in decisions.items():
            for offset, decision in engine_decisions:
                if not any(begin <= offset < end for begin, end in example.gold.reviewed or ()):
                    yield self._build_choice(engine, corpus, fold, decision)

    def _list_detections(self, example: Example) -> Iterator[tuple[int, _Decision]]:
        extractor = CandidateFeatureExtractor(example.cas, example.gold.scheme, "default")
        for candidate in extractor.candidates:
            if not extractor.layout.is_excluded(candidate):
                sentence = extractor.sentences.at(candidate.begin)
                tokens = sentence.find_tokens(candidate.begin, candidate.end)
                yield candidate.begin, (sentence, tokens, [extractor.extract_features(candidate), []], [])

    def _list_resolutions(
        self, example: Example, mentions: Sequence[tuple[Candidate, GoldMention | None]]
    ) -> Iterator[tuple[int, _Decision]]:
        """Yield the decision about each of `mentions`, in the context that the linear model's search prefers."""
        settings, model = replace(self._settings, scheme=example.gold.scheme), self._resolver.model
        discourse = Discourse(example.cas, [(candidate, None) for candidate, _ in mentions], (), settings)
        labels = {mention: gold for mention, (_, gold) in zip(discourse.pending_mentions, mentions, strict=True)}
        ranker = MentionRanker(discourse, model, LinearScorer(model["weights"]), settings)
        for mention, ranked in list(search_values(ranker)):
            if len(ranked) > 1:
                derivations, options = ranker.list_options(mention, ranked[0].context)
                gold = labels[mention]
                is_correct = [gold.accepts(format_value(d.value, settings.scheme)) for d in derivations] if gold else []
                yield mention.begin, (mention.sentence, mention.tokens, options, is_correct)

    def _build_choice(self, engine: str, corpus: str, fold: int, decision: _Decision) -> Choice:
        """Return `decision` with its `_MAX_OPTIONS` best options, and without its label if none of them is correct."""
        sentence, tokens, options, is_correct = decision
        weights = (self._detector if engine == "detector" else self._resolver).model["weights"]
        scores = [round(score_features(weights, option), 2) for option in options]
        kept = sorted(sorted(range(len(options)), key=lambda index: -scores[index])[:_MAX_OPTIONS])
        kept_labels = [is_correct[index] for index in kept] if is_correct else []
        window = slice(max(tokens.start - 40, 0), tokens.stop + 40)
        return Choice(
            engine,
            corpus,
            fold,
            [sentence.words[window], sentence.tags[window], sentence.relations[window]],
            tokens.start - window.start,
            tokens.stop - window.start,
            [list(dict.fromkeys(name for name, _ in options[index])) for index in kept],
            [scores[index] for index in kept],
            kept_labels if any(kept_labels) else [],
        )

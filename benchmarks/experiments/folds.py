"""Cross-validation that gives the figures of `cas-timex evaluate --folds`, but parses and trains nothing twice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from cas_timex import Document, Engine, Pipeline, Timex
from cas_timex.cas import TIMEX, Cas, remove, select
from cas_timex.cas.access import list_types_in_use
from cas_timex.cas.timexes import add_timex
from cas_timex.evaluation.matching import get_scored_mentions
from cas_timex.formats import read_corpus
from cas_timex.learning import Example, Learner
from cas_timex.learning.folds import split_into_folds
from cas_timex.learning.training import Trainer
from cas_timex.scoring.store import ModelParameters
from cas_timex_engines.timextag import PREPARATION

#: Runs before an engine, to write gold decisions or to observe it. It replaces an engine that finds mentions.
Hook = Callable[[Example, Engine], None]


class FoldedCorpus:
    """Documents in folds. Every sentence is parsed, which changes nothing for a pipeline that would parse only some."""

    def __init__(self, path: Path, folds: int, temporary_directory: Path) -> None:
        self.name = path.name
        self.gold = list(read_corpus([path]))
        self.scheme = self.gold[0].scheme
        self.examples = list(Trainer(pipeline="timextag").prepare(self.gold))
        self.folds = list(split_into_folds(self.examples, folds))
        self.temporary_directory = temporary_directory / self.name
        self.parameter_cache: dict[object, ModelParameters] = {}
        self.by_document = {id(example.gold): example for example in self.examples}


def add_gold_spans(example: Example, _: Engine) -> None:
    for timex in get_scored_mentions(example.gold):
        add_timex(example.cas, Timex(timex.begin, timex.end, timex.text))


@contextmanager
def restore_annotations(cas: Cas) -> Iterator[None]:
    """Remove on exit the annotations of every type that `cas` did not have on entry."""
    before = set(list_types_in_use(cas))
    yield
    for name in set(list_types_in_use(cas)) - before:
        for annotation in select(cas, name):
            remove(cas, annotation)


class CrossValidatedSystem(Trainer):
    """Some engines, trained for each fold of a corpus."""

    def __init__(self, corpus: FoldedCorpus, engines: Sequence[str], options: Mapping[str, str] | None = None) -> None:
        self.corpus, self.engines, self.options = corpus, engines, dict(options or {})
        super().__init__([*PREPARATION, *engines], engine_options=tuple(self.options.items()))
        self.models = []
        for number, (_, training_examples) in enumerate(corpus.folds):
            self.models.append(corpus.temporary_directory / "+".join([*engines, *self.options.values()]) / str(number))
            self.train(training_examples, self.models[-1])

    def train_learner(self, learner: type[Learner], examples: Sequence[Example]) -> ModelParameters:
        """Return the parameters of `learner`, shared with the systems that have its options and `examples`."""
        # These two learn from labels that are relative to anchors.
        prefixes = (f"{learner.name}.", *(["anchor."] if learner.name in ("composition", "direction") else []))
        options = tuple(pair for pair in self.options.items() if pair[0].startswith(prefixes))
        key = learner.name, options, tuple(map(id, examples))
        if key not in self.corpus.parameter_cache:
            self.corpus.parameter_cache[key] = super().train_learner(learner, examples)
        return dict(self.corpus.parameter_cache[key])

    def build_pipeline(self, model: str | Path, options: Mapping[str, str] | None = None) -> Pipeline:
        keywords: dict[str, Any] = {"engine_options": tuple({**self.options, **(options or {})}.items())}
        return Pipeline(self.engines, model=model, scheme=self.corpus.scheme, **keywords)

    def tag(self, documents: Sequence[Document], model: str | Path, keep_spans: bool = False) -> list[Document]:
        pipeline = self.build_pipeline(model)
        hooks = {self.engines[0]: add_gold_spans} if keep_spans else {}
        return [_tag_example(pipeline, self.corpus.by_document[id(document)], hooks) for document in documents]

    def iter_held_out(self, options: Mapping[str, str] | None = None) -> Iterator[tuple[Pipeline, Example]]:
        """Yield each example, with the pipeline that was trained without it."""
        for (examples, _), model in zip(self.corpus.folds, self.models, strict=True):
            pipeline = self.build_pipeline(model, options)
            yield from ((pipeline, example) for example in examples)

    def tag_corpus(
        self, hooks: Mapping[str, Hook] | None = None, options: Mapping[str, str] | None = None
    ) -> list[Document]:
        """Return the tagged corpus, in its order. The keys of `hooks` are engine names."""
        tagged = {
            id(example): _tag_example(pipeline, example, hooks or {})
            for pipeline, example in self.iter_held_out(options)
        }
        return [tagged[id(example)] for example in self.corpus.examples]


def _tag_example(pipeline: Pipeline, example: Example, hooks: Mapping[str, Hook]) -> Document:
    pipeline.declare_types(example.cas.typesystem)
    with restore_annotations(example.cas):
        for engine in pipeline.engines:
            if engine.name in hooks:
                hooks[engine.name](example, engine)
            if engine.name not in hooks or TIMEX in engine.requires:
                engine.process(example.cas)
        return pipeline.from_cas(example.cas, replace(example.gold, timexes=()))

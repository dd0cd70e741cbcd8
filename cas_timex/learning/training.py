"""Training and adapting the learners of a pipeline."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cas_timex.analysis.genre import classify_domain
from cas_timex.cas.record import get_language
from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.batching import split_into_batches
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError, SetupError
from cas_timex.core.settings import DEFAULT_PIPELINE, SHIPPED_MODELS, Settings
from cas_timex.evaluation import judge_timexes
from cas_timex.evaluation.matching import get_scored_mentions
from cas_timex.evaluation.running import tag_without_gold
from cas_timex.language import DEFAULT_LANGUAGE, Language, load_language, load_option_language
from cas_timex.language.loading import is_language_installed
from cas_timex.learning.folds import split_into_folds
from cas_timex.learning.gold import has_valid_values, normalize_value
from cas_timex.learning.label_repair import points_labelled_as_durations
from cas_timex.learning.learner import Example, Learner, list_entry_names
from cas_timex.learning.value_resolver import ValueResolver
from cas_timex.pipeline import Pipeline
from cas_timex.pipeline.hooks import find_engine_classes
from cas_timex.scoring.calibration import JudgedTimex, fit_calibration
from cas_timex.scoring.store import (
    ModelParameters,
    get_base_model,
    get_model_directory,
    list_model_languages,
    save_parameters,
)

# Calibration needs results on unseen documents. It holds out each of this many folds in turn, until it has enough.
_CALIBRATION_FOLD_COUNT = 4
_CALIBRATION_RESULT_COUNT = 6000

type TrainedModel = dict[type[Learner], ModelParameters]


def train(documents: Iterable[Document], output: str | Path, **options: Any) -> None:
    """Write a model directory at `output` for the pipeline that `options` describe."""
    trainer = Trainer(**options)
    trainer.train(list(trainer.prepare(documents)), Path(output))


def adapt(documents: Iterable[Document], output: str | Path, **options: Any) -> None:
    """Write a model directory at `output` that starts from the `model` option and follows the gold `documents`."""
    trainer = Trainer(**options)
    trainer.adapt(list(trainer.prepare(documents)), Path(output))


def _copy_fixed_parameters(engine_name: str, model: str | Path, output: Path, language: Language) -> None:
    """Copy the file that `model` has for an engine that does not learn from mentions, unless `output` has one."""
    source, target = (get_model_directory(root, language.code) / f"{engine_name}.json" for root in (model, output))
    if source.is_file() and not target.exists():
        with open_atomic_file(target, private=True) as stream:
            stream.write(source.read_bytes())


def group_by_language(examples: Iterable[Example]) -> dict[Language, list[Example]]:
    groups: dict[Language, list[Example]] = {}
    for example in examples:
        groups.setdefault(get_language(example.cas), []).append(example)
    return groups


def save_model(
    model: TrainedModel, output: Path, language: Language | None = None, base_model: str = SHIPPED_MODELS[0]
) -> None:
    """Write the parameters of `language`, or of the default language, into the model directory `output`."""
    language = language or load_language(DEFAULT_LANGUAGE)
    directory, entry_names = get_model_directory(output, language.code), list_entry_names(language)
    for learner, parameters in model.items():
        save_parameters(directory, learner.name, parameters, learner.feature_version, entry_names, base_model)


class Trainer:
    """Trains the learners of one pipeline. It takes the keywords of `Pipeline`."""

    def __init__(
        self, engines: str | Sequence[str] | None = None, pipeline: str = DEFAULT_PIPELINE, **options: Any
    ) -> None:
        self._options = options
        self.settings = Settings(**options)
        #: The shipped model whose language-independent weights the other languages start from.
        self.base_model = get_base_model(self.settings.model)
        self.classes = find_engine_classes(engines, pipeline)
        self.learners = [engine for engine in self.classes if issubclass(engine, Learner)]
        if not self.learners:
            raise SetupError("None of these engines learns. Name a pipeline, or engines such as detector and resolver.")
        first_index = self.classes.index(self.learners[0])
        self._preparation = Pipeline([engine.name for engine in self.classes[:first_index]], **options)

    def prepare(self, documents: Iterable[Document]) -> Iterator[Example]:
        for batch in split_into_batches(documents, lambda document: len(document.text)):
            cases = [self._preparation.to_cas(replace(document, timexes=())) for document in batch]
            self._preparation.process_batch(cases)
            yield from map(Example, batch, cases, strict=True)

    def train(
        self, examples: Sequence[Example], output: Path, on_progress: Callable[[float], None] = lambda _: None
    ) -> None:
        """Write a calibrated model for each language of `examples`. `on_progress` receives the fraction done."""
        if not (groups := _group_annotated_examples(examples)):
            raise InputError("The corpus has no annotated time expression. Check the files, or name their --layer.")
        models: dict[Language, TrainedModel] = {language: {} for language in groups}
        for index, (language, model) in enumerate(models.items()):
            for done_count, learner in enumerate(self.learners, 1):
                model[learner] = self.train_learner(learner, groups[language])
                on_progress((index + done_count / (len(self.learners) + 1)) / len(groups))
            for learner in self.learners:
                if issubclass(learner, ValueResolver):
                    model[learner]["calibration"] = self._fit_calibration(groups[language])
        for language, model in models.items():
            save_model(model, output, language, self.base_model)

    def adapt(self, examples: Sequence[Example], output: Path) -> None:
        """Write to `output` the model of the `model` option, moved towards `examples` in each of their languages."""
        groups = group_by_language(examples) or {load_option_language(self.settings.language): []}
        if self.settings.model not in SHIPPED_MODELS:
            for code in filter(is_language_installed, list_model_languages(self.settings.model)):
                groups.setdefault(load_language(code), [])
        engines = Pipeline([engine.name for engine in self.classes], **self._options).engines
        for language, group in groups.items():
            learners = [engine.bind_language(language) for engine in engines if isinstance(engine, Learner)]
            model = {type(learner): learner.adapt(group) if group else learner.model for learner in learners}
            save_model(model, output, language, self.base_model)
            for engine in self.classes:
                if engine not in self.learners:
                    _copy_fixed_parameters(engine.name, self.settings.model, output, language)

    def train_learner(self, learner: type[Learner], examples: Sequence[Example]) -> ModelParameters:
        """Return the parameters of `learner` for `examples`, which are all in one language."""
        if examples and get_language(examples[0].cas).code != DEFAULT_LANGUAGE:
            return learner.transfer(examples, self.settings, self.base_model)
        return learner.train(examples, self.settings)

    def tag(self, documents: Sequence[Document], model: str | Path, keep_spans: bool = False) -> list[Document]:
        """Return `documents` as `model` tags them, each in its own scheme. `keep_spans` keeps the gold spans."""
        names = [engine.name for engine in self.classes]
        return tag_without_gold(documents, keep_spans, **{**self._options, "engines": names, "model": model})

    def tag_held_out(
        self, held_out: Sequence[Example], rest: Sequence[Example], keep_spans: bool = False, is_calibrated: bool = True
    ) -> list[Document]:
        """Return the documents of `held_out` as tagged by a model trained on `rest`."""
        with TemporaryDirectory() as directory:
            if is_calibrated:
                self.train(rest, Path(directory))
            else:
                for language, examples in _group_annotated_examples(rest).items():
                    model = {learner: self.train_learner(learner, examples) for learner in self.learners}
                    save_model(model, Path(directory), language, self.base_model)
            return self.tag([example.gold for example in held_out], Path(directory), keep_spans)

    def _fit_calibration(self, examples: Sequence[Example]) -> ModelParameters | None:
        results: list[JudgedTimex] = []
        gold_count = 0
        for held_out, rest in split_into_folds(examples, _CALIBRATION_FOLD_COUNT):
            if len(results) >= _CALIBRATION_RESULT_COUNT or not any(example.gold.timexes for example in rest):
                break
            for example, tagged in zip(held_out, self.tag_held_out(held_out, rest, is_calibrated=False), strict=True):
                if has_valid_values(example.gold):
                    results += _judge_results(example, tagged)
                    gold_count += len(get_scored_mentions(example.gold))
        return fit_calibration(results, gold_count)


def _group_annotated_examples(examples: Iterable[Example]) -> dict[Language, list[Example]]:
    """Group `examples` by language, without the languages in which nothing is annotated."""
    groups = group_by_language(examples)
    return {language: group for language, group in groups.items() if any(example.gold.timexes for example in group)}


def _judge_results(example: Example, tagged: Document) -> Iterator[JudgedTimex]:
    """Yield each result in `tagged` that the gold annotations can judge."""
    unreliable, domain = points_labelled_as_durations(example), classify_domain(tagged.text, get_language(example.cas))
    for timex, gold, is_correct in judge_timexes(example.gold, tagged):
        if gold not in unreliable:
            yield JudgedTimex(
                timex, domain, is_correct or (gold is not None and normalize_value(gold.value) == timex.value)
            )

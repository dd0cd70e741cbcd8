"""The base class of engines that learn."""

import warnings
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self

from cas_timex.cas import Cas
from cas_timex.ccg.loading import load_grammar
from cas_timex.ccg.readings import Reading
from cas_timex.core.document import Document, Timex
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import SHIPPED_MODELS, Settings
from cas_timex.language import DEFAULT_LANGUAGE, Language, load_option_language
from cas_timex.learning.transfer import select_shared_parameters
from cas_timex.pipeline import Engine
from cas_timex.scoring.linear import LinearScorer
from cas_timex.scoring.scorer import Scorer
from cas_timex.scoring.store import (
    ModelParameters,
    StoredParameters,
    get_model_directory,
    load_parameters,
    select_model,
)

#: The minimum detection probability of a phrase with an entry of a user's lexicon, which no model has seen.
USER_ENTRY_PROBABILITY = 0.9


@dataclass(frozen=True, slots=True)
class Example:
    """A document with its gold mentions, and its CAS as the engines before the first learner leave it."""

    gold: Document
    cas: Cas
    #: A cache in which a learner may keep its features under its own name, since cross-validation trains many times.
    memo: dict[str, Any] = field(default_factory=dict)
    #: The gold mentions that parse, but whose value no derivation gives. Learners add to it.
    unreachable: set[Timex] = field(default_factory=set)


class Decision(NamedTuple):
    """One outcome that a model scored, with the contribution of each feature to its score."""

    outcome: str
    probability: float
    features: dict[str, float]
    #: The reading from which the outcome is derived, if any.
    reading: Reading | None = None
    #: The other choices behind the outcome, one line each.
    details: tuple[str, ...] = ()


class Learner(Engine):
    """An engine with stored parameters. Training reads each example's CAS and never writes it."""

    #: Increase it, and extend `scoring.migration`, when a feature is renamed or changes its meaning.
    feature_version: ClassVar[int] = 1

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._models: dict[Language, ModelParameters] = {}
        #: The parameters for the language of `settings`, or else for the default language.
        self.model = self.load_model(load_option_language(settings.language))

    def load_model(self, language: Language) -> ModelParameters:
        """Return the parameters for `language`, which are read on first use."""
        if language not in self._models:
            self._models[language] = self._read_model(language)
        return self._models[language]

    def _read_model(self, language: Language) -> ModelParameters:
        model = select_model(self.settings.model, language.code)
        if model in SHIPPED_MODELS and not (get_model_directory(model, language.code) / f"{self.name}.json").exists():
            return self.load_shared_parameters(str(model))
        parameters = load_parameters(model, self.name, language.code)
        self._check_manifest(parameters, language)
        return parameters

    @classmethod
    def load_shared_parameters(cls, shipped_model: str) -> ModelParameters:
        """Return the language-independent part of the default language's parameters in `shipped_model`."""
        return select_shared_parameters(load_parameters(shipped_model, cls.name, DEFAULT_LANGUAGE))

    def bind_language(self, language: Language) -> Self:
        """Return a copy of this engine whose `model` is the parameters for `language`."""
        learner = copy(self)
        learner.model = self.load_model(language)
        return learner

    def load_scorer(self, language: Language) -> Scorer:
        return LinearScorer(self.load_model(language)["weights"])

    def _check_manifest(self, parameters: StoredParameters, language: Language) -> None:
        manifest = parameters.manifest
        if manifest.feature_version != self.feature_version:
            raise SetupError(
                f"{parameters.path} has features of version {manifest.feature_version}, and the engine "
                f'"{self.name}" has version {self.feature_version}. Upgrade cas-timex, or train the model again.'
            )
        # The test suite checks the entries of the shipped models.
        if manifest.lexicon_entries and self.settings.model not in SHIPPED_MODELS:
            missing = sorted(set(manifest.lexicon_entries) - list_entry_names(language))
            if missing:
                warnings.warn(
                    f"{parameters.path} has weights for {len(missing)} lexicon entries that no longer exist, such as "
                    f'"{missing[0]}". Train the model again.',
                    stacklevel=1,
                )

    @classmethod
    def train(cls, examples: Sequence[Example], settings: Settings) -> ModelParameters:
        """Return parameters learned from `examples` alone, as JSON data."""
        raise NotImplementedError

    @classmethod
    def transfer(cls, examples: Sequence[Example], settings: Settings, shipped_model: str) -> ModelParameters:
        """Like `train`, for another language than the default. It may start from `load_shared_parameters`."""
        return cls.train(examples, settings)

    def adapt(self, examples: Sequence[Example]) -> ModelParameters:
        """Return this engine's parameters, moved towards a few `examples` whose `gold.reviewed` may be partial."""
        return self.model

    def explain_span(self, cas: Cas, begin: int, end: int) -> list[Decision]:
        """Return the outcomes for a span of a CAS that this engine is about to process, the most probable first."""
        return []


def list_entry_names(language: Language) -> set[str]:
    """Return the names by which features refer to the entries of the bundled lexicon of `language`."""
    return {entry.name for entries in load_grammar(Settings(), language).lexicon.entries.values() for entry in entries}

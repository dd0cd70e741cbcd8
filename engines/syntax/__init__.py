"""The `syntax` engine: a small embedded tagger and parser for each language."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TOKEN, Annotation, Cas
from cas_timex.cas.parses import DependencyParse, add_parses
from cas_timex.cas.record import get_language
from cas_timex.core.settings import Settings
from cas_timex.pipeline import Engine, hookimpl

if TYPE_CHECKING:
    from cas_timex_engines.syntax.parser import DependencyParser


class Syntax(Engine):
    """Add part-of-speech tags and UD dependencies with a small embedded model."""

    name = "syntax"
    options = ("model",)
    requires = (SENTENCE, TOKEN)
    assigns = (POS, DEPENDENCY)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._user_parser: DependencyParser | None = None
        if path := settings.option("syntax.model"):
            from cas_timex_engines.syntax import parser

            self._user_parser = parser.DependencyParser(path)

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        """Return none: a second run keeps existing parses and adds only the missing ones."""
        return []

    def process(self, cas: Cas) -> None:
        self.process_batch([cas])

    def process_batch(self, batch: Sequence[Cas]) -> None:
        batches_by_language = defaultdict(list)
        for cas in batch:
            batches_by_language[get_language(cas)].append(cas)
        for language, language_batch in batches_by_language.items():
            path = language.model_directory / "syntax" / "model.onnx"
            # A language without a parser is tagged from its words alone.
            if self._user_parser or path.is_file():
                add_parses(language_batch, partial(self._parse_sentences, str(path)))

    def _parse_sentences(self, model_path: str, sentences: list[list[str]]) -> list[DependencyParse]:
        # onnxruntime and the model are loaded only when a sentence needs a parse.
        from cas_timex_engines.syntax.parser import load_parser

        return (self._user_parser or load_parser(model_path)).parse_sentences(sentences)


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Syntax]

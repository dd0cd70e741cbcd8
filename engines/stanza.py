"""The `stanza` engine, which replaces `tokenizer` and `syntax`."""

import re
import shlex
import threading
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cas_timex.analysis.morphology import analyze_tag
from cas_timex.analysis.tokenization import SPACE, Span
from cas_timex.analysis.universal_tags import format_universal_tag
from cas_timex.cas import DEPENDENCY, POS, SENTENCE, TOKEN, Annotation, Cas, add_all, has_annotations, text_of
from cas_timex.cas.parses import DependencyParse, add_parses
from cas_timex.cas.record import get_language
from cas_timex.cas.segments import add_missing_segments
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.pipeline import Engine, hookimpl


class _Models(NamedTuple):
    """The Stanza pipelines of one language."""

    tokenizer: Any | None
    parser: Any
    #: False if the engines expect universal tags in this language, whatever XPOS its treebank has.
    uses_xpos: bool


class Stanza(Engine):
    """Add sentences, tokens, tags and UD dependencies with Stanza (needs the extra `stanza`)."""

    name = "stanza"
    options = ("models",)
    assigns = (SENTENCE, TOKEN, POS, DEPENDENCY)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._directory = _get_model_directory(settings.option("stanza.models"))
        self._models: dict[Language, _Models] = {}
        # Stanza does not guarantee that threads can share a pipeline.
        self._lock = threading.Lock()

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation]:
        """Return none: a second run keeps existing parses and adds only the missing ones."""
        return []

    def process(self, cas: Cas) -> None:
        self.process_batch([cas])

    def process_batch(self, batch: Sequence[Cas]) -> None:
        with self._lock:
            for language in dict.fromkeys(map(get_language, batch)):
                if language not in self._models:
                    self._models[language] = _load_models(self._directory, language)
                language_batch = [cas for cas in batch if get_language(cas) is language]
                for cas in language_batch:
                    _add_segments(cas, self._models[language].tokenizer)
                add_parses(language_batch, partial(_parse_sentences, self._models[language]))


def _add_segments(cas: Cas, tokenizer: Any | None) -> None:
    has_segments = [has_annotations(cas, SENTENCE), has_annotations(cas, TOKEN)]
    if tokenizer and not any(has_segments):
        text = re.sub(rf"(?![\r\n])[{SPACE}]", " ", text_of(cas))
        sentences = [list(_iter_word_spans(sentence)) for sentence in tokenizer(text).sentences]
        add_all(cas, TOKEN, [span for spans in sentences for span in spans])
        add_all(cas, SENTENCE, [(spans[0][0], spans[-1][1]) for spans in sentences])
    elif not all(has_segments):
        add_missing_segments(cas)


def _parse_sentences(models: _Models, sentences: list[list[str]]) -> list[DependencyParse]:
    document = models.parser([[word.strip() or "_" for word in words] for words in sentences])
    return [
        DependencyParse(
            [_get_tag(word, models.uses_xpos) for word in sentence.words],
            [(word.head or word.id) - 1 for word in sentence.words],
            [word.deprel for word in sentence.words],
        )
        for sentence in document.sentences
    ]


def _get_tag(word: Any, uses_xpos: bool) -> str:
    if uses_xpos:
        return str(word.xpos or word.upos)
    return format_universal_tag(
        word.upos, dict(feature.partition("=")[::2] for feature in (word.feats or "").split("|"))
    )


def _iter_word_spans(sentence: Any) -> Iterator[Span]:
    """Yield the span of each token, or of its words if they have offsets, as in "don't"."""
    for token in sentence.tokens:
        words = [(word.start_char, word.end_char) for word in token.words]
        has_offsets = words and all(begin is not None for begin, _ in words)
        yield from words if has_offsets else [(token.start_char, token.end_char)]


def _get_model_directory(option: str | None) -> Path:
    try:
        from stanza.resources.common import DEFAULT_MODEL_DIR
    except ImportError as error:
        raise SetupError(
            f"""Engine "stanza" cannot import Stanza ({error}). Install it from the clone: pip install '.[stanza]'"""
        ) from error
    return Path(option or DEFAULT_MODEL_DIR).expanduser()


def _load_models(directory: Path, language: Language) -> _Models:
    load = partial(_load_pipeline, directory, language.code)
    return _Models(
        load("tokenize") if (directory / language.code / "tokenize").is_dir() else None,
        load(
            "tokenize,pos,lemma,depparse",
            tokenize_pretokenized=True,
            lemma_use_identity=not (directory / language.code / "lemma").is_dir(),
        ),
        # A language with a tag set of its own maps a universal tag to it.
        uses_xpos=analyze_tag(language, "NOUN")[0] != "NOUN",
    )


def _load_pipeline(directory: Path, code: str, processors: str, **options: bool) -> Any:
    import stanza

    try:
        return stanza.Pipeline(
            code, str(directory), processors=processors, download_method=None, verbose=False, **options
        )
    except Exception as error:  # Absent, partial and damaged models each raise a different exception.
        cause = "cannot be loaded" if (directory / code).is_dir() else "are missing"
        download = f'import stanza; stanza.download("{code}", model_dir=r"{directory}")'
        raise SetupError(
            f'{directory}: the "{code}" models of engine "stanza" {cause} ({type(error).__name__}). Give their '
            f"directory with the option stanza.models, or download them with: python -c {shlex.quote(download)}"
        ) from error


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [Stanza]

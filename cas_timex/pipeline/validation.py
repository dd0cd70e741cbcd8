"""Checks of a pipeline's arguments and of the order of its engines."""

from collections.abc import Callable, Iterable, Sequence

from cas_timex.analysis.dct import normalize_dct
from cas_timex.core.document import Document
from cas_timex.core.errors import InputError, SetupError
from cas_timex.core.settings import Settings
from cas_timex.language import Language
from cas_timex.pipeline.engine import Engine
from cas_timex.pipeline.hooks import get_installed_engines

#: The name of an engine, and of a type that it requires.
type Requirement = tuple[str, str]


def check_document(document: Document) -> Document:
    if not isinstance(document, Document):
        raise InputError(
            f'A document is of type {type(document).__name__}. Give a Document, as in Document("a", text).'
        )
    if not isinstance(document.text, str):
        raise InputError(f"The text is of type {type(document.text).__name__}. Give a str.")
    if not isinstance(document.language, str | None):
        raise InputError(f'The language is of type {type(document.language).__name__}. Give a str, such as "de".')
    return document


def normalize_anchors(
    anchors: Iterable[tuple[str, str]], settings: Settings, language: Language | None = None
) -> tuple[tuple[str, str], ...]:
    """Return `anchors`, a mapping or (name, date) pairs, as pairs with ISO 8601 dates."""
    try:
        dates = dict(anchors or ())
    except TypeError, ValueError:
        raise InputError(
            'anchors is no mapping of names to dates. Give one such as {"surgery": "2024-03-13"}.'
        ) from None
    for name, date in dates.items():
        if not isinstance(name, str) or not name.strip():
            raise InputError(f'{name!r} is no anchor name. Give a non-empty str, such as "surgery".')
        try:
            dates[name] = normalize_dct(date, settings.day_first, settings, language)
        except InputError as error:
            raise InputError(f'Anchor "{name[:80]}": {str(error).replace("document creation time", "date")}') from None
    return tuple(dates.items())


def check_engine_options(settings: Settings) -> None:
    engines = get_installed_engines()
    for option, _ in settings.engine_options:
        engine_name, _, option_name = option.partition(".")
        if engine_name not in engines:
            raise SetupError(f'{option}: "{engine_name}" is no engine. Choose from: {", ".join(engines)}.')
        allowed = engines[engine_name].options
        if allowed is not None and option_name not in allowed:
            raise SetupError(
                f'Engine "{engine_name}" has no option "{option_name}". Choose from: {", ".join(allowed)}.'
            )


def list_input_requirements(engines: Sequence[type[Engine]]) -> list[Requirement]:
    """Return the requirements that no earlier engine meets. Raise SetupError if a later engine creates the type."""
    assigned: set[str] = set()
    requirements: list[Requirement] = []
    for engine in engines:
        requirements += [(engine.name, name) for name in engine.requires if name not in assigned]
        assigned.update(engine.assigns)
    check_requirements(requirements, lambda name: not any(engine.creates_type(name) for engine in engines))
    return requirements


def check_requirements(requirements: Iterable[Requirement], is_available: Callable[[str], bool]) -> None:
    for engine_name, type_name in requirements:
        if not is_available(type_name):
            providers = [
                f'"{name}"' for name, engine in get_installed_engines().items() if engine.creates_type(type_name)
            ]
            remedy = f"Put {' or '.join(providers)} before it." if providers else "Give it a CAS that has them."
            raise SetupError(
                f'Engine "{engine_name}" needs {type_name.rpartition(".")[2]} annotations, '
                f"and neither the input nor an earlier engine has them. {remedy}"
            )

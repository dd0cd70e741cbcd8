"""Digests of what results are made from: the release, the options, and the model and lexicon files."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from cas_timex.core.settings import Settings
from cas_timex.language import list_language_codes, load_language
from cas_timex.scoring.store import get_base_model, get_model_directory

_DIGEST_LENGTH = 16


def compute_digest(*parts: object) -> str:
    """Return a hexadecimal digest of the `repr` of `parts`."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:_DIGEST_LENGTH]


def compute_engine_fingerprints(engine_names: Iterable[str], settings: Settings) -> dict[str, str]:
    """Return a digest for each engine of its own options and model files, the shared options and the release.

    Files count by content, not by path. The creation time and the language are excluded, because a CAS stores them.
    """
    shared_options = replace(settings, model="", dct=None, language=None, lexicons=(), engine_options=())
    shared_digest = compute_digest(_get_release(), shared_options, _compute_file_digests(settings.lexicons))
    model_directory = get_model_directory(settings.model)
    fingerprints = {}
    for name in engine_names:
        options = sorted(option for option in settings.engine_options if option[0].startswith(f"{name}."))
        # A user's model has a subdirectory for each further language. An option such as syntax.model names a file.
        paths = sorted([*model_directory.glob(f"{name}.*"), *model_directory.glob(f"*/{name}.*")])
        paths += [Path(value) for _, value in options]
        fingerprints[name] = compute_digest(name, shared_digest, options, _compute_file_digests(paths))
    return fingerprints


def compute_language_fingerprint(settings: Settings) -> str:
    """Return a digest of the lexicon, the parser and the shipped weights of each language that a document may have."""
    paths = []
    model_names = (get_base_model(settings.model), "syntax")
    for language in map(load_language, [settings.language] if settings.language else list_language_codes()):
        paths += sorted([*language.directory.glob("*.lex"), *language.directory.glob("*.toml")])
        paths += sorted(path for name in model_names for path in (language.model_directory / name).glob("*"))
    return compute_digest(_compute_file_digests(paths))


@cache
def _get_release() -> str:
    return version("cas-timex")


def _compute_file_digests(paths: Iterable[Path]) -> list[str]:
    return [compute_file_digest(path) for path in paths if path.is_file()]


def compute_file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()

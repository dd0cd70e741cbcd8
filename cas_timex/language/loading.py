"""Locating the directory of a language, and decoding its TOML files into typed objects."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path
from typing import Any, cast

import msgspec

from cas_timex.core.errors import InputError, SetupError

DEFAULT_LANGUAGE = "en"
#: An entry point of this group has a language's code as its name, and the package with its files as its value.
_ENTRY_POINT_GROUP = "cas_timex.languages"
LEXICON_ROOT = Path(str(files("cas_timex_lexicon")))
#: The data files that apply to a language that has none of the same name.
_DEFAULTS_DIRECTORY = LEXICON_ROOT / "defaults"


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    """A language and its directories. `load_language` returns one instance for each code."""

    #: The ISO 639 code.
    code: str
    #: The directory of its lexicon and data files.
    directory: Path
    #: The directory with a subdirectory for each of its shipped models, and one for its parser.
    model_directory: Path


@cache
def load_language(code: str) -> Language:
    """Return the installed language with the ISO 639 `code`. Raise SetupError if there is none."""
    if code in _list_bundled_codes():
        return Language(code, LEXICON_ROOT / code, Path(str(files("cas_timex_models"))) / code)
    if (package := _list_plugin_packages().get(code)) is None:
        raise SetupError(
            f'The language "{code[:40]}" is not installed. Choose from: {", ".join(list_language_codes())}.'
        )
    try:
        directory = Path(str(files(package)))
    except ImportError as error:
        raise SetupError(f'The language "{code}" does not load: {error}. Repair or uninstall its package.') from error
    return Language(code, directory, directory / "models")


def list_language_codes() -> list[str]:
    """Return the codes of the installed languages, sorted."""
    return sorted({*_list_bundled_codes(), *_list_plugin_packages()})


def is_language_installed(code: str) -> bool:
    return code in _list_bundled_codes() or code in _list_plugin_packages()


@cache
def _list_bundled_codes() -> frozenset[str]:
    return frozenset(path.parent.name for path in LEXICON_ROOT.glob("*/*.lex"))


@cache
def _list_plugin_packages() -> dict[str, str]:
    return {entry_point.name: entry_point.module for entry_point in entry_points(group=_ENTRY_POINT_GROUP)}


def load_language_data[Schema](language: Language, file_name: str, schema: type[Schema]) -> Schema:
    """Return the TOML file `file_name` of `language` as an instance of `schema`. Each file is decoded once."""
    return cast("Schema", _decode_file(language, file_name, cast("Any", schema)))


@cache
def _decode_file(language: Language, file_name: str, schema: type) -> object:
    paths = (directory / file_name for directory in (language.directory, _DEFAULTS_DIRECTORY))
    if (path := next(filter(Path.exists, paths), None)) is None:
        raise InputError(
            f'This pipeline does not support the language "{language.code}", which has no {file_name}. '
            f"Use the default pipeline, or add that file to {language.directory}."
        )
    try:
        return msgspec.toml.decode(path.read_bytes(), type=schema)
    except (OSError, msgspec.MsgspecError) as error:
        raise SetupError(f"{path}: {error}. Compare it with the English file of the same name.") from None

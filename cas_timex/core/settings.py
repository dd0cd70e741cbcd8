"""The options of a pipeline, and their validation."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from numbers import Integral, Real
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from cas_timex.core.document import Scheme
from cas_timex.core.errors import SetupError

Direction = Literal["past", "future"]
#: The models that come with the package.
SHIPPED_MODELS = ("default", "open")

#: The pipeline that runs when neither `engines` nor `pipeline` is given.
DEFAULT_PIPELINE = "uwtime"

#: For each option: the msgspec type of its value, and the remedy for an invalid one.
_SCHEMA: dict[str, tuple[Any, str]] = {
    "model": (str, "Give the name of a shipped model, or the path of a model directory"),
    "scheme": (Scheme, "Choose timex3 or timex2"),
    "lexicons": (tuple[str, ...], "Give a path or a list of paths"),
    "prefer": (Direction | None, "Choose past or future"),
    "day_first": (bool | None, "Give True, False or None"),
    "holiday_country": (str, 'Give a country code, such as "GB"'),
    "fiscal_year_start": (Annotated[int, msgspec.Meta(ge=1, le=12)], "Give a month from 1 to 12"),
    "min_confidence": (Annotated[float, msgspec.Meta(ge=0, le=1)], "Give a probability from 0 to 1"),
    "engine_options": (tuple[tuple[str, str], ...], 'Give strings, as in {"layer.name": "my.Timex"}'),
    "language": (str | None, 'Give a language code, such as "de"'),
    "anchors": (tuple[tuple[str, Any], ...], 'Give names and dates, as in {"surgery": "2024-03-13"}'),
}


@dataclass(frozen=True, slots=True)
class Settings:
    """The options of one pipeline, given to each of its engines."""

    #: A shipped model's name, or a directory that `cas-timex train` wrote.
    model: str | Path = "default"
    scheme: Scheme = "timex3"
    #: The creation time of documents that do not carry their own.
    dct: str | None = None
    #: Lexicon files that extend the grammar.
    lexicons: tuple[Path, ...] = ()
    prefer: Direction | None = None
    #: Whether 03/04/2024 is 3 April. None follows the evidence in each document.
    day_first: bool | None = None
    holiday_country: str = "US"
    #: The month in which the fiscal year starts.
    fiscal_year_start: int = 1
    min_confidence: float = 0.0
    #: Options of single engines, as ("engine.option", value) pairs.
    engine_options: tuple[tuple[str, str], ...] = ()
    #: The dates of events and defined terms that phrases count from, as (name, date) pairs.
    anchors: tuple[tuple[str, str], ...] = ()
    #: The code of the language in which every document is read. None follows each document.
    language: str | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            if field.name in _SCHEMA and (value := getattr(self, field.name)) is not field.default:
                object.__setattr__(self, field.name, _convert_option(field.name, value))

    def option(self, name: str) -> str | None:
        """Return the value of the engine option `name`, such as "stanza.models", or None if it was not given."""
        return dict(self.engine_options).get(name)

    def get_choice(self, name: str, allowed: tuple[str, ...]) -> str:
        """Return the value of the engine option `name`, which must be in `allowed`. The default is `allowed[0]`."""
        value = self.option(name) or allowed[0]
        if value not in allowed:
            raise SetupError(f'The option {name} cannot be "{value}". Choose from: {", ".join(allowed)}.')
        return value


def _convert_option(name: str, value: Any) -> object:
    """Return the validated `value` of the option `name` in a hashable form, so that `Settings` can key a cache."""
    schema, remedy = _SCHEMA[name]
    given = [value] if name == "lexicons" and isinstance(value, str | Path) else value
    try:
        converted = msgspec.convert(msgspec.to_builtins(given, enc_hook=_encode_value), dict[str, Any] | schema)
        if isinstance(converted, dict):
            converted = msgspec.convert(list(converted.items()), schema)
    except msgspec.ValidationError, TypeError:
        raise SetupError(f"The option {name} cannot be {value!r}. {remedy}.") from None
    if name == "lexicons":
        return tuple(map(Path, converted))
    if isinstance(converted, tuple):
        return tuple(dict(converted).items())
    # A Path is always a directory, even if it has the name of a shipped model.
    return value if isinstance(value, Path) else converted


def _encode_value(value: object) -> object:
    """Return the built-in equivalent of a path, a NumPy number or a collection."""
    match value:
        case Path():
            return str(value)
        case Integral():
            return int(value)
        case Real():
            return float(value)
        case Mapping():
            return dict(value)
        case Iterable():
            return list(value)
    raise TypeError(type(value))

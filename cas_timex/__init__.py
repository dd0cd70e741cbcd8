"""Find time expressions in text and resolve them to TIMEX3 values."""

from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any

from cas_timex.analysis.dct import Dct
from cas_timex.core.document import Alternative, Anchor, Bounds, Document, Excerpt, Interval, Period, Timex, Timexes
from cas_timex.core.errors import CasTimexError, InputError, MissingDctWarning, SetupError
from cas_timex.core.settings import DEFAULT_PIPELINE, SHIPPED_MODELS, Settings
from cas_timex.pipeline import Engine, Pipeline, hookimpl

__all__ = [
    "Alternative",
    "Anchor",
    "Bounds",
    "CasTimexError",
    "Document",
    "Engine",
    "Excerpt",
    "InputError",
    "Interval",
    "MissingDctWarning",
    "Period",
    "Pipeline",
    "Settings",
    "SetupError",
    "Timex",
    "Timexes",
    "hookimpl",
    "tag",
]


@lru_cache(maxsize=8)
def _load_pipeline(engines: str | None, pipeline: str, settings: Settings, _mtimes: tuple[int, ...]) -> Pipeline:
    return Pipeline(engines, pipeline, **asdict(settings))


def _get_modification_times(settings: Settings) -> tuple[int, ...]:
    """Return the mtimes of the user's lexicon and model files, so that the cache reloads an edited one."""
    model_files = (
        ()
        if settings.model in SHIPPED_MODELS
        else [*Path(settings.model).glob("*"), *Path(settings.model).glob("*/*.json")]
    )
    return tuple(path.stat().st_mtime_ns for path in (*settings.lexicons, *model_files) if path.exists())


def tag(text: str, dct: Dct | None = None, **options: Any) -> Timexes:
    """Return the time expressions of `text`, whose creation time is `dct`. `options` are those of `Pipeline`."""
    engines, pipeline = options.pop("engines", None), options.pop("pipeline", DEFAULT_PIPELINE)
    names = ",".join(engines) if isinstance(engines, list | tuple) else engines
    settings = Settings(**options)
    return _load_pipeline(names, pipeline, settings, _get_modification_times(settings)).tag(text, dct)

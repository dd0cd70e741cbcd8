"""The options of a server, from its command line and from a recommender's URL."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from cas_timex.batch.job import PipelineSpec, load_pipeline
from cas_timex.cas.timex_layer import FEATURE_NAMES
from cas_timex.core.errors import InputError
from cas_timex.pipeline import Pipeline


@dataclass(frozen=True)
class RecommenderOptions:
    """The options of one INCEpTION recommender."""

    #: (attribute, feature) pairs for a layer with non-standard feature names. The last pair for an attribute applies.
    mapping: tuple[tuple[str, str], ...] = ()
    auto_accept: float | None = None
    #: The URL path without its options. It separates INCEpTION instances that share a server and may have equal ids.
    site: str = ""

    def apply_option(self, option: str) -> Self:
        """Return a copy with `option`, which has the form NAME=VALUE, applied."""
        name, _, value = option.partition("=")
        if name in FEATURE_NAMES and value:
            return replace(self, mapping=(*self.mapping, (name, value)))
        if name == "auto-accept" and value.replace(".", "", 1).isdecimal() and float(value) <= 1:
            return replace(self, auto_accept=float(value))
        raise InputError(
            f'Invalid option "{option[:80]}". Write auto-accept=0.9, or a feature name after one of '
            f"{', '.join(f'{attribute}=' for attribute in FEATURE_NAMES)}."
        )

    def apply_url_path(self, url_path: str) -> Self:
        """Return a copy with the NAME=VALUE segments of `url_path` applied and the others appended to `site`."""
        options = self
        for segment in filter(None, url_path.split("/")):
            if "=" in segment:
                options = options.apply_option(segment)
            else:
                options = replace(options, site=f"{options.site}/{segment}")
        return options


@dataclass(frozen=True)
class ServerConfig:
    """All that a process needs to handle a request."""

    pipeline_spec: PipelineSpec
    recommender_options: RecommenderOptions
    #: The root directory of the adapted models. None disables learning.
    model_root: Path | None

    @property
    def base_pipeline(self) -> Pipeline:
        """The pipeline without adapted weights. Each process loads it once, and all routes share it."""
        return load_pipeline(self.pipeline_spec)

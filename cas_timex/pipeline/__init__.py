"""Engines, the hooks that find them, and the pipeline that runs them."""

from cas_timex.pipeline.engine import Engine
from cas_timex.pipeline.hooks import hookimpl
from cas_timex.pipeline.pipeline import Pipeline

__all__ = ["Engine", "Pipeline", "hookimpl"]

"""Engines that copy the results into other tools' types. Each goes at the end of a pipeline."""

from cas_timex.pipeline import Engine, hookimpl
from cas_timex_engines.adapters.ctakes import CtakesWriter
from cas_timex_engines.adapters.dkpro import DkproWriter
from cas_timex_engines.adapters.heideltime import HeidelTimeWriter
from cas_timex_engines.adapters.layer import LayerWriter


@hookimpl
def register_engines() -> list[type[Engine]]:
    return [CtakesWriter, DkproWriter, HeidelTimeWriter, LayerWriter]

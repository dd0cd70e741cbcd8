"""Diagnostics as values: engines attach them to a CAS, and the pipeline returns them for each document."""

from cas_timex.cas.access import Cas
from cas_timex.cas.backend.views import get_indexes


def report_diagnostic(cas: Cas, diagnostic: Warning) -> None:
    """Attach `diagnostic` to the view of `cas`. Repeats are stored once, and none is serialized."""
    get_indexes(cas).diagnostics[type(diagnostic), str(diagnostic)] = diagnostic


def pop_diagnostics(cas: Cas) -> list[Warning]:
    """Return the diagnostics of `cas` in the order of reporting, and detach them."""
    indexes = get_indexes(cas)
    diagnostics, indexes.diagnostics = indexes.diagnostics, {}
    return list(diagnostics.values())

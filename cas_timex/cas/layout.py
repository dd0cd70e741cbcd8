"""Reading the sections and the creation time of a CAS as a `Layout`."""

from cas_timex.analysis.layout import Layout
from cas_timex.cas.access import Cas, get_cached_analysis
from cas_timex.cas.record import get_document_time
from cas_timex.cas.sections import read_sections
from cas_timex.cas.types import SECTION


def read_layout(cas: Cas) -> Layout:
    document_time = get_document_time(cas)
    dct = document_time.value if document_time else None
    return get_cached_analysis(cas, (Layout, dct), (SECTION,), lambda: Layout(read_sections(cas), dct))

"""All use of dkpro-cassis. Engines import what they need from here."""

from cas_timex.cas.access import Annotation, Cas, add, add_all, has_annotations, new_cas, remove, select, text_of
from cas_timex.cas.diagnostics import report_diagnostic
from cas_timex.cas.types import (
    CANDIDATE,
    DEPENDENCY,
    DOCUMENT_TIME,
    INTERPRETATION,
    LINK,
    POS,
    SECTION,
    SENTENCE,
    TIMEX,
    TOKEN,
)

__all__ = [
    "CANDIDATE",
    "DEPENDENCY",
    "DOCUMENT_TIME",
    "INTERPRETATION",
    "LINK",
    "POS",
    "SECTION",
    "SENTENCE",
    "TIMEX",
    "TOKEN",
    "Annotation",
    "Cas",
    "add",
    "add_all",
    "has_annotations",
    "new_cas",
    "remove",
    "report_diagnostic",
    "select",
    "text_of",
]

"""Type names, and the declaration of our types in other people's type systems."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from cassis import TypeSystem, load_typesystem

from cas_timex.cas.backend.typesystems import copy_types, create_feature

TIMEX = "cas_timex.type.Timex3"
INTERPRETATION = "cas_timex.type.Interpretation"
CANDIDATE = "cas_timex.type.Candidate"
LINK = "cas_timex.type.Link"
SECTION = "cas_timex.type.Section"
DOCUMENT_TIME = "cas_timex.type.DocumentTime"
PROCESSING = "cas_timex.type.Processing"
PERIOD = "cas_timex.type.Period"
EVENT = "cas_timex.type.Event"
RECURRENCE_RULE = "cas_timex.type.RecurrenceRule"
REJECTION = "cas_timex.type.Rejection"

ANNOTATION = "uima.tcas.Annotation"
DOCUMENT_ANNOTATION = "uima.tcas.DocumentAnnotation"
BOOLEAN = "uima.cas.Boolean"
STRING = "uima.cas.String"
STRING_ARRAY = "uima.cas.StringArray"

DKPRO = "de.tudarmstadt.ukp.dkpro.core.api."
SENTENCE = DKPRO + "segmentation.type.Sentence"
TOKEN = DKPRO + "segmentation.type.Token"
POS = DKPRO + "lexmorph.type.pos.POS"
DEPENDENCY = DKPRO + "syntax.type.dependency.Dependency"

_declaration_lock = threading.Lock()


def load_bundled_descriptor(name: str = "cas_timex.xml") -> bytes:
    """Return the content of the file `name` under `typesystems/`."""
    return files("cas_timex_typesystems").joinpath(name).read_bytes()


@lru_cache(maxsize=32)
def load_descriptor_types(descriptor: bytes) -> TypeSystem:
    return load_typesystem(BytesIO(descriptor))


def declare_descriptor(typesystem: TypeSystem, descriptor: bytes) -> None:
    """Add the descriptor's missing types and features in place: cassis' own merge fails on differing descriptions."""
    with _declaration_lock:
        copy_types(typesystem, load_descriptor_types(descriptor).get_types())


def declare_layer(typesystem: TypeSystem, name: str, string_features: Iterable[str]) -> None:
    """Add the span type `name` with `string_features`, or its missing features."""
    layer = TypeSystem().create_type(name)
    for feature in string_features:
        create_feature(layer, feature, STRING)
    with _declaration_lock:
        copy_types(typesystem, [layer])

"""The subject of an INCEpTION request: one feature of one layer in one project."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from cas_timex.cas.access import Cas, TypeSystem
from cas_timex.cas.serialization import declare_nothing, read_typesystem, read_xmi
from cas_timex.cas.timex_layer import Layer
from cas_timex.cas.types import BOOLEAN, STRING, STRING_ARRAY
from cas_timex.core.errors import InputError
from cas_timex.server.config import RecommenderOptions
from cas_timex.server.requests import AnchoringMode, DocumentUpload, RecommenderRequest, encode_xml


@dataclass(frozen=True)
class RecommenderTask:
    """A request's metadata, validated against its type system."""

    typesystem_xml: bytes
    layer: Layer
    feature: str
    project_id: str
    anchoring_mode: AnchoringMode
    cross_sentence: bool
    options: RecommenderOptions

    @classmethod
    def from_request(cls, request: RecommenderRequest, options: RecommenderOptions) -> Self:
        metadata, typesystem_xml = request.metadata, encode_xml(request.type_system)
        typesystem = read_typesystem(typesystem_xml, declare_nothing)
        return cls(
            typesystem_xml,
            _find_layer(typesystem, metadata.layer, metadata.feature, dict(options.mapping)),
            metadata.feature,
            str(metadata.project_id),
            metadata.anchoring_mode or "characters",
            metadata.cross_sentence is not False,
            options,
        )

    @property
    def attribute(self) -> str:
        """The `Timex` attribute that is written to `feature`."""
        return self.layer.get_attribute(self.feature) or "value"

    def read_cas(self, upload: DocumentUpload) -> Cas:
        # The engines use a separate CAS, so the request's CAS needs none of their types.
        return read_xmi(encode_xml(upload.xmi), self.typesystem_xml, declare_nothing)


def _find_layer(typesystem: TypeSystem, name: str, feature: str, mapping: Mapping[str, str]) -> Layer:
    layer = Layer.from_typesystem(typesystem, name, mapping)
    if layer.ranges.get(feature) not in (STRING, STRING_ARRAY, BOOLEAN):
        raise InputError(f'The layer {name} has no string or Boolean feature "{feature[:80]}". Choose one that it has.')
    if layer.get_attribute(feature) or "value" in layer.features:
        return layer
    return Layer.from_typesystem(typesystem, name, {**mapping, "value": feature})

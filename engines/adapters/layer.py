"""Results on a layer that the user names."""

import json
import re

from cas_timex.cas import TIMEX, Annotation, Cas, add, select
from cas_timex.cas.access import get_feature_ranges
from cas_timex.cas.provenance import read_snapshot
from cas_timex.cas.timex_layer import FEATURE_NAMES, Layer
from cas_timex.cas.types import declare_layer, load_bundled_descriptor
from cas_timex.core.errors import SetupError
from cas_timex.core.settings import Settings
from cas_timex.pipeline import Engine
from cas_timex_engines.adapters.copies import find_uncopied_timexes

LAYER_COPY = "cas_timex.type.LayerCopy"
_TYPE_NAME = re.compile(r"(?!uima\.)([A-Za-z]\w*\.)+[A-Za-z]\w*", re.ASCII)
_FEATURE_NAME = re.compile(r"(?!(begin|end|sofa|class|self|type)$)[A-Za-z]\w*", re.ASCII)
_FEATURES_OF_A_NEW_LAYER = {"type": "timexType", "value": "value", "mod": "mod", "quant": "quant", "freq": "freq"}


class LayerWriter(Engine):
    """Copy each time expression to the layer given by --option layer.name=TYPE."""

    name = "layer"
    options = ("name", *FEATURE_NAMES)
    requires = (TIMEX,)

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._layer_name = settings.option("layer.name") or ""
        if not _TYPE_NAME.fullmatch(self._layer_name):
            raise SetupError('Engine "layer" needs a full type name, as in --option layer.name=webanno.custom.Timex.')
        named = {attribute: settings.option(f"layer.{attribute}") for attribute in FEATURE_NAMES}
        self._mapping = {attribute: feature for attribute, feature in named.items() if feature}
        for attribute, feature in self._mapping.items():
            if not _FEATURE_NAME.fullmatch(feature):
                raise SetupError(f'layer.{attribute}: "{feature}" is reserved or no feature name. Choose another.')

    def descriptor(self) -> bytes:
        return load_bundled_descriptor("layer_copy.xml")

    @classmethod
    def own_annotations(cls, cas: Cas) -> list[Annotation] | None:
        """Return the unedited copies and their records. The record of an edited or deleted copy stays."""
        if cls.name not in read_snapshot(cas).fingerprints:
            return None  # Release 0.1 kept no records.
        records = select(cas, LAYER_COPY)
        copies = {
            (name, copy.begin, copy.end, _format_features(copy)): copy
            for name in {record.layer for record in records}
            for copy in select(cas, name)
        }
        annotations = []
        for record in records:
            if (copy := copies.pop((record.layer, record.begin, record.end, record.labels), None)) is not None:
                annotations += [record, copy]
        return annotations

    def process(self, cas: Cas) -> None:
        layer = self._ensure_layer(cas)
        copied_spans = {(record.begin, record.end) for record in select(cas, LAYER_COPY) if record.layer == layer.name}
        for timex in find_uncopied_timexes(cas, layer.name):
            if (timex.begin, timex.end) not in copied_spans:
                copy = add(cas, layer.name, begin=timex.begin, end=timex.end, **layer.format_labels(cas, timex))
                add(cas, LAYER_COPY, begin=timex.begin, end=timex.end, layer=layer.name, labels=_format_features(copy))

    def _ensure_layer(self, cas: Cas) -> Layer:
        """Return the layer, after declaring it, or the named features that `cas` lacks."""
        present = get_feature_ranges(cas.typesystem, self._layer_name)
        required = self._mapping if present else _FEATURES_OF_A_NEW_LAYER | self._mapping
        if missing := [feature for feature in dict.fromkeys(required.values()) if feature not in present]:
            declare_layer(cas.typesystem, self._layer_name, missing)
        layer = Layer.from_typesystem(cas.typesystem, self._layer_name, self._mapping)
        if not layer.features:
            raise SetupError(
                f"No feature of {layer.name} has a usual name. Name one with --option layer.value=FEATURE."
            )
        return layer


def _format_features(annotation: Annotation) -> str:
    """Return the features that are set as JSON. Editors write an unset feature as "", 0, False or an empty array."""
    features = {}
    for feature in annotation.type.all_features:
        value = annotation.get(feature.name)
        if feature.name not in ("sofa", "begin", "end") and (value := getattr(value, "elements", value)):
            features[feature.name] = value
    return json.dumps(features, sort_keys=True, default=lambda _: "reference")

"""Layers of time expressions that others declared: which feature holds what, and reading and filling them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cas_timex.cas.access import (
    Annotation,
    Cas,
    TypeSystem,
    create_structure,
    get_feature_ranges,
    is_subtype,
    select,
    text_of,
)
from cas_timex.cas.types import ANNOTATION, BOOLEAN, STRING, STRING_ARRAY
from cas_timex.core.document import TIMEX_TYPES, Timex
from cas_timex.core.errors import InputError

#: For each attribute of a `Timex`, the names that layers give it, best first, in lower case without underscores.
FEATURE_NAMES = {
    "type": ("timextype", "timex3type", "timex3class", "timexclass", "timeclass", "timetype", "type"),
    "value": ("timexvalue", "timex3value", "normalizedvalue", "normalisedvalue", "normalizedform", "value", "val"),
    "mod": ("timexmod", "timex3mod", "mod", "modifier"),
    "quant": ("timexquant", "timex3quant", "quant", "quantifier"),
    "freq": ("timexfreq", "timex3freq", "freq", "frequency"),
}

# Deliberately permissive: it only distinguishes a value, even a mistyped one, from a label such as PER or NO_VALUE.
_VALUE_PREFIX = re.compile(r"(BC|FY|PT?|T)?[-+.]?(\d|X)|T(MO|MI|AF|EV|NI|DT)$|[A-Z]+_REF$")


def normalize_feature_name(feature: str) -> str:
    return feature.replace("_", "").lower()


@dataclass(frozen=True)
class Layer:
    """An annotation type, and the feature in which it keeps each attribute of a time expression."""

    name: str
    features: Mapping[str, str]
    ranges: Mapping[str, str]

    @classmethod
    def from_typesystem(cls, typesystem: TypeSystem, name: str, mapping: Mapping[str, str] | None = None) -> Layer:
        """Return the layer with the features that `mapping` names, and the others by their usual names."""
        if not is_subtype(typesystem, name, ANNOTATION):
            raise InputError(f'The type system has no span layer "{name[:200]}". Give the full name of one.')
        ranges = get_feature_ranges(typesystem, name)
        labels = [feature for feature, range_ in ranges.items() if range_ in (STRING, STRING_ARRAY)]
        features = {attribute: feature for attribute, feature in (mapping or {}).items() if feature in labels}
        free = {normalize_feature_name(feature): feature for feature in labels if feature not in features.values()}
        for attribute, names in FEATURE_NAMES.items():
            if feature := next((free[name] for name in names if name in free), None):
                features.setdefault(attribute, feature)
        return cls(name, features, ranges)

    def get_attribute(self, feature: str) -> str | None:
        return next((attribute for attribute, name in self.features.items() if name == feature), None)

    def read_timexes(self, cas: Cas) -> list[Timex]:
        """Return the layer's time expressions, without any other entities on that layer."""
        text = text_of(cas)
        # HeidelTime's Timex3Interval is a subtype of its Timex3, but it marks a period.
        mentions = (item for item in select(cas, self.name) if item.type.short_name != "Timex3Interval")
        timexes = (self._read_timex(annotation, text) for annotation in mentions)
        return [timex for timex in timexes if timex and 0 <= timex.begin < timex.end <= len(text)]

    def format_labels(self, cas: Cas, timex: Timex) -> dict[str, object]:
        """Return the feature values that represent `timex` on this layer."""
        values = {feature: getattr(timex, attribute) for attribute, feature in self.features.items()}
        return {
            feature: self.format_label(cas, feature, value) for feature, value in values.items() if value is not None
        }

    def format_label(self, cas: Cas, feature: str, label: str | None) -> object:
        """Return `label` in the range of `feature`: a string, an array of one string, or True for a Boolean."""
        if self.ranges[feature] == STRING_ARRAY:
            return create_structure(cas, STRING_ARRAY, elements=[label] if label else [])
        return True if self.ranges[feature] == BOOLEAN else label

    def _read_timex(self, annotation: Annotation, text: str) -> Timex | None:
        labels = {attribute: _read_label(annotation, feature) for attribute, feature in self.features.items()}
        type_, value = labels.get("type"), labels.get("value")
        known_type = next((label.upper() for label in (type_, value) if label and label.upper() in TIMEX_TYPES), None)
        known_value = value if value and _VALUE_PREFIX.match(value) else None
        is_for_time_only = normalize_feature_name(self.features.get("type", "")).startswith("time")
        if (type_ or value) and not (known_type or known_value or is_for_time_only):
            return None
        begin, end = annotation.begin, annotation.end
        mod, quant, freq = map(labels.get, ("mod", "quant", "freq"))
        return Timex(begin, end, text[begin:end], known_type, known_value, mod, quant, freq)


def _read_label(annotation: Annotation, feature: str) -> str | None:
    value = annotation.get(feature)
    if value is not None and not isinstance(value, str):
        value = next(iter(value.elements or ()), None)
    return (value or "").strip() or None

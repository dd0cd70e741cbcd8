"""Loading, extending and writing type systems, where cassis would fail, warn or drop information."""

import weakref
from collections.abc import Iterable
from typing import Any

from cassis import TypeSystem, load_typesystem
from cassis.typesystem import TYPE_NAME_DOCUMENT_ANNOTATION, Feature, Type, is_predefined
from lxml import etree

from cas_timex.core.safe_xml import Element

#: cassis appends an underscore to these feature names in Python, and issues a warning unless the caller does so.
RESERVED_NAMES = ("type", "self")

#: Maps the name of a String subtype to its allowed values, each with its description.
type AllowedValues = dict[str, dict[str, str | None]]


def parse_typesystem(root: Element) -> TypeSystem:
    """Return the type system that the typeSystemDescription element `root` declares. `root` is modified."""
    types = {_get_name(type_): type_ for type_ in root.iter("{*}typeDescription")}
    _remove_repeated_features(types)
    renamed = []
    for type_name, type_ in types.items():
        for name in type_.iterfind("{*}features/*/{*}name"):
            if (text := (name.text or "").strip()) in RESERVED_NAMES:
                name.text = f"{text}_"
                renamed.append((type_name, name.text))
    typesystem = load_typesystem(etree.tostring(root, encoding="unicode"))
    for type_name, feature_name in renamed:
        mark_reserved_name(typesystem, type_name, feature_name)
    for type_name, type_ in types.items():
        for value in type_.iterfind("{*}allowedValues/{*}value"):
            values = _get_allowed_values(typesystem).setdefault(type_name, {})
            values[value.findtext("{*}string") or ""] = value.findtext("{*}description")
    return typesystem


def format_typesystem(typesystem: TypeSystem) -> str:
    """Return `typesystem` as XML."""
    # cassis omits DocumentAnnotation by default, although it may have gained features.
    if len(list(typesystem.get_type(TYPE_NAME_DOCUMENT_ANNOTATION).features)) > 1:
        typesystem._defines_predefined_type(TYPE_NAME_DOCUMENT_ANNOTATION)
    root = etree.fromstring(typesystem.to_xml().encode())
    for type_ in root.iter("{*}typeDescription"):
        if values := _get_allowed_values(typesystem).get(_get_name(type_)):
            namespace = f"{{{etree.QName(type_).namespace}}}"
            parent = etree.SubElement(type_, f"{namespace}allowedValues")
            for string, description in values.items():
                value = etree.SubElement(parent, f"{namespace}value")
                etree.SubElement(value, f"{namespace}string").text = string
                etree.SubElement(value, f"{namespace}description").text = description
    return etree.tostring(root, encoding="utf-8", xml_declaration=True).decode()


def mark_reserved_name(typesystem: TypeSystem, type_name: str, feature_name: str) -> None:
    """Make writers drop the underscore that ends `feature_name`."""
    typesystem.get_type(type_name).get_feature(feature_name)._has_reserved_name = True


def create_feature(type_: Type, name: str, range_: Type | str, **options: Any) -> None:
    """Add the feature that files call `name` to `type_`. `options` are those of `TypeSystem.create_feature`."""
    is_reserved = name in RESERVED_NAMES
    feature = type_.typesystem.create_feature(type_, name + "_" * is_reserved, range_, **options)
    feature._has_reserved_name = is_reserved


def copy_types(typesystem: TypeSystem, types: Iterable[Type]) -> None:
    """Add to `typesystem` the missing parts of `types`, and of the types that they extend or refer to."""
    pending, visited = list(types), set()
    while pending:
        type_ = pending.pop()
        if type_.name in visited or is_predefined(type_):
            continue
        visited.add(type_.name)
        pending.append(type_.supertype)
        present = _ensure_type(typesystem, type_)
        if values := _get_allowed_values(type_.typesystem).get(type_.name):
            _get_allowed_values(typesystem).setdefault(type_.name, {}).update(values)
        for feature in type_.features:
            if present.get_feature(feature.name) is None:
                referred = [feature.rangeType, *filter(None, [feature.elementType])]
                # A loaded feature points at placeholders, which have no features of their own.
                pending.extend(type_.typesystem.get_type(other.name) for other in referred)
                _copy_feature(present, feature, *(_ensure_type(typesystem, other) for other in referred))


def get_external_name(feature: Feature) -> str:
    """Return the name of `feature` in files, which differs from the Python name of a reserved one."""
    return str(feature.name.removesuffix("_") if feature._has_reserved_name else feature.name)


def _ensure_type(typesystem: TypeSystem, type_: Type) -> Type:
    if not typesystem.contains_type(type_.name, match_exactly=True):
        typesystem.create_type(type_.name, _ensure_type(typesystem, type_.supertype).name, type_.description)
    return typesystem.get_type(type_.name)


def _copy_feature(type_: Type, feature: Feature, range_: Type, element: Type | None = None) -> None:
    subtypes = list(type_.descendants)
    for subtype in subtypes:
        # UIMA lets a subtype repeat a feature, and cassis does not.
        subtype._features.pop(feature.name, None)
        subtype._inherited_features.pop(feature.name, None)
    create_feature(
        type_,
        get_external_name(feature),
        range_,
        elementType=element,
        description=feature.description,
        multipleReferencesAllowed=feature.multipleReferencesAllowed,
    )
    for subtype in subtypes:
        if subtype._constructor is not None:
            _extend_instances(subtype, feature.name)


def _extend_instances(type_: Type, feature: str) -> None:
    """cassis fixes a type's slots at its first instance. Renew the class, and give older instances a side table."""
    outdated = (type_._constructor, *getattr(type_._constructor, "outdated_classes", ()))
    for class_ in outdated:
        if not hasattr(class_, feature):
            setattr(class_, feature, _create_side_table())
    type_._constructor = type_._constructor_fn()
    type_._constructor.outdated_classes = outdated


def _create_side_table() -> property:
    values: dict[int, object] = {}

    def set_value(instance: object, value: object) -> None:
        if id(instance) not in values:
            weakref.finalize(instance, values.pop, id(instance))
        values[id(instance)] = value

    return property(lambda instance: values.get(id(instance)), set_value)


def _get_allowed_values(typesystem: TypeSystem) -> AllowedValues:
    allowed_values: AllowedValues = vars(typesystem).setdefault("allowed_values", {})
    return allowed_values


def _get_name(element: Element) -> str:
    return (element.findtext("{*}name") or "").strip()


def _remove_repeated_features(types: dict[str, Element]) -> None:
    """UIMA lets a subtype repeat a feature, as HeidelTime's types do, and cassis does not."""
    for type_ in types.values():
        ancestors = [type_]
        while (parent := types.get((ancestors[-1].findtext("{*}supertypeName") or "").strip())) is not None:
            if parent in ancestors:
                break
            ancestors.append(parent)
        inherited = {name.text for other in ancestors[1:] for name in other.iterfind("{*}features/*/{*}name")}
        for features in type_.iterfind("{*}features") if inherited else ():
            features[:] = [feature for feature in features if feature.findtext("{*}name") not in inherited]

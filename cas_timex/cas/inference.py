"""A type system for XMI that came without one, good enough to write back every element, attribute and id."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from cassis import TypeSystem, load_dkpro_core_typesystem

from cas_timex.cas.backend.typesystems import copy_types, create_feature
from cas_timex.cas.types import (
    ANNOTATION,
    DKPRO,
    STRING,
    STRING_ARRAY,
    load_bundled_descriptor,
    load_descriptor_types,
)
from cas_timex.core.safe_xml import Element

XMI_ID = "{http://www.omg.org/XMI}id"
SOFA_TAG = "{http:///uima/cas.ecore}Sofa"
VIEW_TAG = "{http:///uima/cas.ecore}View"

#: The description that marks a guessed type or feature.
INFERRED = "Inferred from an XMI file that had no type system."
#: Each of these ranges reads whatever XMI the one before it reads.
WIDENING_RANGES = ("uima.cas.TOP", "uima.cas.FSArray", STRING, STRING_ARRAY)

#: What WebAnno and INCEpTION call the ends of a relation or link.
_REFERENCE_NAMES = {"Governor", "Dependent", "target"}
_load_dkpro_core = cache(load_dkpro_core_typesystem)


@dataclass
class _Usage:
    values: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    nested: set[str] = field(default_factory=set)


def get_type_name(element: Element) -> str:
    dotted = str(element.tag).removeprefix("{http:///").replace("/", ".").replace(".ecore}", ".")
    return dotted.removeprefix("uima.noNamespace.")


def infer_typesystem(root: Element, declare: Callable[[TypeSystem], None]) -> TypeSystem:
    """Return DKPro Core's types and those of `declare` exactly, and the others as inferred from `root`."""
    usages = _collect_usages(root)
    typesystem = TypeSystem()
    # cassis' copy of DKPro Core lacks the metadata types.
    metadata_types = load_descriptor_types(load_bundled_descriptor("dkpro_metadata.xml")).get_types()
    copy_types(typesystem, [type_ for type_ in metadata_types if type_.name in usages])
    if dkpro_names := [name for name in usages if name.startswith(DKPRO)]:
        dkpro = _load_dkpro_core()
        copy_types(typesystem, [dkpro.get_type(name) for name in dkpro_names if dkpro.contains_type(name)])
    declare(typesystem)
    ids = {element.get(XMI_ID, "") for element in root if element.tag not in (SOFA_TAG, VIEW_TAG)} - {"0"}
    unindexed = ids.difference(*(view.get("members", "").split() for view in root.iterchildren(VIEW_TAG)))
    for name, usage in usages.items():
        if not typesystem.contains_type(name, match_exactly=True):
            typesystem.create_type(name, _infer_supertype(usage), INFERRED)
        type_ = typesystem.get_type(name)
        for feature in sorted({*usage.values, *usage.nested}):
            if type_.get_feature(feature) is None:
                nested = feature in usage.nested
                range_ = STRING_ARRAY if nested else _infer_range(feature, usage.values[feature], ids, unindexed)
                create_feature(type_, feature, range_, description=INFERRED)
    return typesystem


def _collect_usages(root: Element) -> dict[str, _Usage]:
    usages: dict[str, _Usage] = defaultdict(_Usage)
    for element in root:
        usage = usages[get_type_name(element)]
        usage.nested.update(str(child.tag) for child in element)
        for name, value in element.items():
            if name != XMI_ID:
                usage.values[name].add(value)
    return {name: usage for name, usage in usages.items() if not name.startswith("uima.cas.")}


def _infer_supertype(usage: _Usage) -> str:
    if "sofa" not in usage.values:
        return "uima.cas.TOP"
    return ANNOTATION if "begin" in usage.values or "end" in usage.values else "uima.cas.AnnotationBase"


def _infer_range(feature: str, values: set[str], ids: set[str], unindexed: set[str]) -> str:
    """Infer a reference only on strong evidence, since "1998" may be a year or an id. A string round-trips as is."""
    targets = {target for value in values for target in value.split(" ") if value}
    if not targets or not targets <= (ids if feature in _REFERENCE_NAMES else unindexed):
        return STRING
    return "uima.cas.TOP" if values == targets else "uima.cas.FSArray"

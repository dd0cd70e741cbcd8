"""cassis' XMI reader and writer, corrected where they would drop or shift the content of a file."""

from collections.abc import Callable
from copy import copy
from io import BytesIO
from itertools import count
from typing import Any

from cassis.cas import Sofa
from cassis.typesystem import Type, is_annotation, is_array, is_list, is_primitive
from cassis.xmi import CasXmiDeserializer, CasXmiSerializer
from lxml import etree

from cas_timex.cas.access import Annotation, Cas, TypeSystem
from cas_timex.cas.backend.offsets import Utf16Offsets
from cas_timex.cas.backend.traversal import create_writer_handle, store_unreachable
from cas_timex.cas.backend.typesystems import get_external_name
from cas_timex.cas.inference import SOFA_TAG, VIEW_TAG, XMI_ID
from cas_timex.cas.types import BOOLEAN
from cas_timex.core.safe_xml import Element, to_xml_safe


def separate_shared_ids(root: Element) -> None:
    """Give a new id to each annotation that shares one, as some in E3C do.

    cassis would keep only one of the two. References stay with the link or sofa, which has no other use for its id.
    """
    elements = [element for element in root if element.tag != VIEW_TAG]
    ids = {element.attrib[XMI_ID] for element in elements}
    if len(ids) == len(elements):
        return
    new_ids = map(str, count(max(map(int, ids)) + 1))
    views = {view.get("sofa"): view for view in root.iterchildren(VIEW_TAG)}
    members = {sofa: set(view.get("members", "").split()) for sofa, view in views.items()}
    listed = {sofa: set(indexed) for sofa, indexed in members.items()}
    owners: dict[str, Element] = {}
    for element in sorted(elements, key=lambda element: "sofa" in element.attrib):
        id_, sofa = element.attrib[XMI_ID], element.get("sofa")
        if (owner := owners.setdefault(id_, element)) is not element:
            element.set(XMI_ID, next(new_ids))
            if id_ in listed.get(sofa, ()):
                members[sofa].add(element.attrib[XMI_ID])
                if owner.get("sofa") != sofa:
                    members[sofa].discard(id_)
    for sofa, view in views.items():
        view.set("members", " ".join(members[sofa]))


class XmiReader(CasXmiDeserializer):  # type: ignore[misc]
    """Converts the offsets of every annotation exactly once, whether it is in no index or in several."""

    def __init__(self, root: Element) -> None:
        super().__init__()
        self._sofas = {int(sofa.attrib[XMI_ID]): dict(sofa.attrib) for sofa in root.iterchildren(SOFA_TAG)}
        self._offsets = {id_: Utf16Offsets(sofa.get("sofaString")) for id_, sofa in self._sofas.items()}
        self._structures: dict[int, Annotation] = {}
        self._sofa_ids: list[tuple[Annotation, int]] = []

    def read(self, data: bytes, typesystem: TypeSystem) -> Cas:
        # The caller has parsed these bytes safely, so they hold no entities and no deep nesting.
        cas = self.deserialize(BytesIO(data), typesystem, lenient=False, trusted=True)
        sofas = {id_: cas._sofas[attributes["sofaID"]] for id_, attributes in self._sofas.items()}
        for id_, sofa in sofas.items():
            attributes = self._sofas[id_]
            sofa._sofaString, sofa._offset_converter = attributes.get("sofaString"), self._offsets[id_]
            sofa.sofaNum, sofa.sofaURI = int(attributes["sofaNum"]), attributes.get("sofaURI")
            sofa.sofaArray = self._structures[int(attributes["sofaArray"])] if "sofaArray" in attributes else None
        for structure, sofa_id in self._sofa_ids:
            structure.sofa = sofas[sofa_id]
        if all(sofa is not cas.get_sofa() for sofa in sofas.values()):
            cas.get_sofa().xmiID = cas._get_next_xmi_id()
        store_unreachable(cas, self._structures)
        return cas

    def _parse_sofa(self, typesystem: TypeSystem, elem: Element) -> Sofa:
        elem.attrib.pop("sofaString", None)  # With no text, cassis converts no offsets.
        return super()._parse_sofa(typesystem, elem)

    def _parse_feature_structure(self, typesystem: TypeSystem, elem: Element, children: Any) -> Annotation:
        structure: Annotation = super()._parse_feature_structure(typesystem, elem, children)
        self._structures[structure.xmiID] = structure
        if hasattr(structure, "sofa"):
            self._sofa_ids.append((structure, structure.sofa))
        if is_annotation(structure):
            convert = self._offsets[structure.sofa].external_to_python
            structure.begin, structure.end = convert(structure.begin), convert(structure.end)
        return structure

    def _parse_primitive_value(self, type_: Type, value: str | None) -> Any:
        # A string with allowed values is a subtype of String, which cassis does not expect.
        if value is None or type_.supertype.name == "uima.cas.String":
            return value
        return super()._parse_primitive_value(type_, value)


class XmiWriter(CasXmiSerializer):  # type: ignore[misc]
    """Determines how to format a type's features once, where cassis does so for every feature of every structure."""

    def __init__(self) -> None:
        super().__init__()
        self._plans: dict[str, tuple[str, list[tuple[str, str, Callable[[Any], str] | None]]]] = {}

    def write(self, cas: Cas) -> str:
        handle = create_writer_handle(cas, with_inline_collections=False)
        # A trial of each type puts its namespace on the root. Moving namespaces there afterwards takes quadratic time.
        trial = etree.Element("trial")
        for fs in {fs.type.name: fs for fs in handle._find_all_fs()}.values():
            super()._serialize_feature_structure(cas, trial, fs)
            if not is_array(fs.type):
                features = [
                    (f.name, get_external_name(f), self._get_formatter(f.rangeType)) for f in fs.type.all_features
                ]
                self._plans[fs.type.name] = str(trial[-1].tag), features
        return str(self.serialize(None, handle, pretty_print=False))

    def _serialize_feature_structure(self, cas: Cas, root: Element, fs: Annotation) -> None:
        if (plan := self._plans.get(fs.type.name)) and (attributes := self._format_attributes(fs, plan[1])):
            etree.SubElement(root, plan[0], attributes)
        else:
            super()._serialize_feature_structure(cas, root, fs)

    def _format_attributes(self, fs: Annotation, features: list[tuple[str, str, Any]]) -> dict[str, str] | None:
        """Return None if the structure holds an array or a list, which is left to cassis."""
        attributes = {XMI_ID: str(fs.xmiID)}
        offsets = getattr(fs.sofa, "_offset_converter", None) if hasattr(fs, "sofa") and hasattr(fs, "end") else None
        for name, written_name, format_value in features:
            if (value := getattr(fs, name)) is not None:
                if format_value is None:
                    return None
                if offsets and name in ("begin", "end"):
                    value = offsets.python_to_external(value)
                attributes[written_name] = format_value(value)
        return attributes

    def _get_formatter(self, range_: Type) -> Callable[[Any], str] | None:
        if range_.name == BOOLEAN:
            return lambda value: "true" if value else "false"
        if range_.name in ("uima.cas.Double", "uima.cas.Float"):
            return lambda value: str(self._serialize_float_value(value))
        if is_array(range_) or is_list(range_):
            return None
        return str if is_primitive(range_) else lambda value: str(value.xmiID)

    def _serialize_sofa(self, root: Element, sofa: Sofa) -> None:
        # Text from JSON CAS or from memory may hold a form feed, which XML cannot.
        writable = copy(sofa)
        writable._sofaString = sofa.sofaString and to_xml_safe(sofa.sofaString)
        super()._serialize_sofa(root, writable)
        if sofa.sofaURI is not None:
            root[-1].set("sofaURI", sofa.sofaURI)
        if sofa.sofaArray is not None:
            root[-1].set("sofaArray", str(sofa.sofaArray.xmiID))

"""Extending the TypeSystem.xml of an output directory without losing anything that it holds."""

from copy import deepcopy
from pathlib import Path

from lxml import etree

from cas_timex.cas.inference import INFERRED
from cas_timex.cas.serialization import declare_nothing, read_typesystem, write_typesystem
from cas_timex.core.atomic import open_atomic_file
from cas_timex.core.safe_xml import Element, parse_xml
from cas_timex.formats.parsing import prefix_error_location


def extend_typesystem_file(path: Path, descriptor: str) -> None:
    """Add the types and features of `descriptor` that `path` lacks. A file that lacks none is not written."""
    content = descriptor.encode()
    if path.exists():
        existing = path.read_bytes()
        with prefix_error_location(str(path)):
            union = write_typesystem(read_typesystem(xml, declare_nothing) for xml in (existing, content))
        # cassis writes only what it models, so the union is copied into the existing XML. `read_typesystem` has
        # validated that, and `parse_xml` would drop its comments.
        root = etree.fromstring(existing)
        if not _copy_declarations(parse_xml(union.encode(), str(path)), root, "types"):
            return
        content = etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True) + b"\n"
    with open_atomic_file(path) as stream:
        stream.write(content)


def _copy_declarations(source: Element, target: Element, list_tag: str) -> bool:
    """Copy the types or features that `target` lacks or has only inferred. Return True if there was one."""
    is_changed = False
    existing = {_get_child_text(element, "name"): element for element in target.iterfind(f"{{*}}{list_tag}/*")}
    for declaration in source.iterfind(f"{{*}}{list_tag}/*"):
        counterpart = existing.get(_get_child_text(declaration, "name"))
        if counterpart is None:
            if (container := target.find(f"{{*}}{list_tag}")) is None:
                container = etree.SubElement(target, etree.QName(etree.QName(target).namespace, list_tag))
            container.append(deepcopy(declaration))
            is_changed = True
        elif _get_child_text(counterpart, "description") == INFERRED:
            is_changed |= "".join(counterpart.itertext()).split() != "".join(declaration.itertext()).split()
            counterpart[:] = deepcopy(declaration)[:]
        else:
            is_changed |= _copy_declarations(declaration, counterpart, "features")
    return is_changed


def _get_child_text(element: Element, tag: str) -> str:
    return (element.findtext(f"{{*}}{tag}") or "").strip()

"""Reading and writing XMI, JSON CAS and type systems, so that nothing that came in is lost."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from cassis.typesystem import Type, TypeNotFoundError
from lxml import etree

from cas_timex.cas.access import Cas, TypeSystem, text_of
from cas_timex.cas.backend.json_cas import JsonReader, format_json_cas
from cas_timex.cas.backend.typesystems import copy_types, format_typesystem, parse_typesystem
from cas_timex.cas.backend.xmi import XmiReader, XmiWriter, separate_shared_ids
from cas_timex.cas.inference import INFERRED, WIDENING_RANGES, infer_typesystem
from cas_timex.core.errors import CasTimexError, InputError
from cas_timex.core.limits import check_document_size
from cas_timex.core.safe_xml import Element, parse_xml

Declare = Callable[[TypeSystem], None]


def declare_nothing(_typesystem: TypeSystem) -> None:
    """Declare no types, for a CAS that no engine writes to."""


def read_xmi(data: bytes, typesystem_xml: bytes | None, declare: Declare, location: str = "XMI") -> Cas:
    """Return the CAS of an XMI file, with the types of `declare` added. Without a type system, one is inferred."""
    root = parse_xmi(data, location)
    remedy = "Give the type system that it was written with, by --typesystem or as TypeSystem.xml beside it."
    with _convert_errors(location, remedy):
        separate_shared_ids(root)
        # cassis parses bytes itself, and must see the repaired ids and no XML 1.1 character references.
        data = etree.tostring(root, encoding="utf-8")
        if typesystem_xml is None:
            typesystem = infer_typesystem(root, declare)
        else:
            typesystem = read_typesystem(typesystem_xml, declare)
        reader = XmiReader(root)
        del root  # The tree is many times the size of the file.
        return _check_text_sizes(reader.read(data, typesystem), location)


def parse_xmi(data: bytes, location: str) -> Element:
    return _parse_root(data, location, "XMI")


def read_json_cas(data: bytes, declare: Declare, location: str = "JSON CAS") -> Cas:
    with _convert_errors(location, "Export it again as UIMA JSON CAS, with its types."):
        cas = JsonReader().read(data.decode("utf-8-sig"))
        declare(cas.typesystem)
        return _check_text_sizes(cas, location)


@lru_cache(maxsize=8)
def read_typesystem(xml: bytes, declare: Declare) -> TypeSystem:
    """Return the type system in `xml` plus the types of `declare`. Callers share it, so add nothing else to it."""
    root = _parse_root(xml, "type system", "typeSystemDescription")
    try:
        typesystem = parse_typesystem(root)
    except KeyError as error:
        raise InputError(
            f"type system: it uses the type {error} without declaring it, and imports are not followed. "
            "Give one file with all the types."
        ) from None
    except Exception as error:
        raise InputError(f"type system: it cannot be read ({_describe_cause(error)}). Export it again.") from None
    declare(typesystem)
    return typesystem


def write_xmi(cas: Cas) -> str:
    with _convert_errors("XMI", "Write JSON CAS instead.", action="written"):
        return XmiWriter().write(cas)


def write_json_cas(cas: Cas) -> str:
    with _convert_errors("JSON CAS", "Write XMI instead.", action="written"):
        return format_json_cas(cas)


def write_typesystem(typesystems: Iterable[TypeSystem]) -> str:
    """Return the union of `typesystems` as XML. A declared type or feature overrides an inferred one."""
    types = [type_ for typesystem in dict.fromkeys(typesystems) for type_ in typesystem.get_types()]
    union = TypeSystem()
    for type_ in sorted(types, key=lambda type_: type_.description == INFERRED):
        copy_types(union, [type_])
        _reconcile_ranges(union.get_type(type_.name), type_)
    return format_typesystem(union)


def get_view(cas: Cas, name: str | None) -> Cas:
    """Return the view `name`. For None: the initial view or, if that has no text, the only view that has."""
    names = [sofa.sofaID for sofa in cas.sofas]
    if name is None:
        with_text = [sofa.sofaID for sofa in cas.sofas if sofa.sofaString is not None]
        if cas.sofa_string is not None or not with_text:
            return cas
        if len(with_text) > 1:
            raise InputError(f"The initial view has no text. Choose a view with --view: {', '.join(with_text)}.")
        name = with_text[0]
    if name not in names:
        raise InputError(f'There is no view "{name}". Choose from: {", ".join(names)}.')
    return cas.get_view(name)


def _parse_root(data: bytes, location: str, root_name: str) -> Element:
    root = parse_xml(data, location)
    if root.getroottree().docinfo.doctype:
        raise InputError(f"{location}: it has a DOCTYPE, which UIMA never writes. Remove it.")
    if (actual_name := etree.QName(root).localname) != root_name:
        raise InputError(
            f"{location}: its root element is <{actual_name[:80]}>, not <{root_name}>. Give a file that UIMA wrote."
        )
    return root


def _reconcile_ranges(merged: Type, other: Type) -> None:
    for feature in other.features:
        present = merged.get_feature(feature.name)
        ranges = present.rangeType.name, feature.rangeType.name
        if ranges[0] == ranges[1]:
            continue
        if present.description == feature.description == INFERRED:
            present.rangeType = merged.typesystem.get_type(max(ranges, key=WIDENING_RANGES.index))
        elif INFERRED not in (present.description, feature.description):
            raise InputError(
                f"The inputs declare {merged.name}:{feature.name} both as {' and as '.join(ranges)}, "
                "so no one type system fits them. Write them to separate directories."
            )


def _check_text_sizes(cas: Cas, location: str) -> Cas:
    for sofa in cas.sofas:
        check_document_size(text_of(cas.get_view(sofa.sofaID)), location)
    return cas


@contextmanager
def _convert_errors(location: str, remedy: str, action: str = "read") -> Iterator[None]:
    """cassis validates nothing, so bad input surfaces as whichever exception it happens to cause."""
    try:
        yield
    except CasTimexError:
        raise
    except Exception as error:
        raise InputError(f"{location}: it cannot be {action} ({_describe_cause(error)}). {remedy}") from None


def _describe_cause(error: Exception) -> str:
    message = error.message if isinstance(error, TypeNotFoundError) else str(error)
    if isinstance(error, KeyError):
        message = f"it refers to {message}, which is missing"
    elif "unexpected keyword argument" in message:
        message = f"its type system lacks the feature {message.rpartition('argument ')[2]}"
    elif isinstance(error, AttributeError | TypeError):
        message = "a part is missing or of the wrong kind"
    return " ".join(message.split())[:200].rstrip("!.")

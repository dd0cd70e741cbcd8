"""Finding every feature structure that a writer must write."""

from collections.abc import Iterator
from copy import copy

from cassis.cas import Sofa
from cassis.typesystem import Type, is_array, is_list, is_primitive

from cas_timex.cas.access import Annotation, Cas


def store_unreachable(cas: Cas, structures: dict[int, Annotation]) -> None:
    """Store the `structures` that are neither indexed nor referenced on a view, which all handles of `cas` share."""
    reached = {structure.xmiID for structure in _find_reachable(cas, with_inline_collections=True, assign_ids=False)}
    cas.views[0].unreachable = [structure for id_, structure in structures.items() if id_ and id_ not in reached]


def create_writer_handle(cas: Cas, *, with_inline_collections: bool) -> Cas:
    """Return a handle on `cas` whose writers find every structure in linear time; cassis' search is quadratic."""
    structures = list(_find_reachable(cas, with_inline_collections=with_inline_collections, assign_ids=True))
    handle = copy(cas)
    handle._find_all_fs = lambda **_: structures
    return handle


def _find_reachable(cas: Cas, *, with_inline_collections: bool, assign_ids: bool) -> Iterator[Annotation]:
    """Yield the structures that a writer must write. `assign_ids` gives an id to those that have none."""
    roots = [structure for view in cas.views for structure in view.get_all_fs()]
    roots += [*getattr(cas.views[0], "unreachable", ()), *(sofa.sofaArray for sofa in cas.sofas)]
    pending = [(structure, False) for structure in reversed(roots)]
    references: dict[str, list[tuple[str, bool]]] = {}
    visited: set[int] = set()
    while pending:
        structure, inline = pending.pop()
        if structure is None or structure.xmiID == 0 or isinstance(structure, Sofa) or id(structure) in visited:
            continue
        if with_inline_collections or not inline:
            visited.add(id(structure))
            if assign_ids and structure.xmiID is None:
                structure.xmiID = cas._get_next_xmi_id()
            yield structure
        type_ = structure.type
        if type_.name == "uima.cas.FSArray":
            pending.extend((element, False) for element in structure.elements or ())
            continue
        if type_.name not in references:
            references[type_.name] = _list_reference_features(type_)
        for name, is_inline in references[type_.name]:
            pending.append((getattr(structure, name), is_inline or (inline and name == "tail")))


def _list_reference_features(type_: Type) -> list[tuple[str, bool]]:
    """Return the features that point at other structures, and whether XMI writes their arrays or lists inline."""
    return [
        (f.name, not f.multipleReferencesAllowed and (is_array(f.rangeType) or is_list(f.rangeType)))
        for f in ([] if is_array(type_) else type_.all_features)
        if f.name != "sofa" and not is_primitive(f.rangeType)
    ]

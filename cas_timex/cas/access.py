"""Creating a CAS, and reading, adding and removing annotations."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from operator import attrgetter

from cassis import Cas as Cas
from cassis import TypeSystem as TypeSystem

from cas_timex.cas.backend.views import add_structure, add_table, create_cas, get_indexes, list_subtype_names
from cas_timex.cas.table import Annotation as Annotation
from cas_timex.cas.table import Column, References, Table
from cas_timex.cas.types import STRING
from cas_timex.core.safe_xml import to_xml_safe

_get_span = attrgetter("begin", "end")


def new_cas(text: str, typesystem: TypeSystem) -> Cas:
    return create_cas(to_xml_safe(text), typesystem)


def text_of(cas: Cas) -> str:
    return cas.sofa_string or ""


def select(cas: Cas, type_name: str) -> list[Annotation]:
    """Return the annotations of `type_name` and its subtypes in offset order; none if the type is not declared."""
    indexes, names = get_indexes(cas), list_subtype_names(cas, type_name)
    annotations: list[Annotation] = []
    for name in names:
        if indexes.has_instances(name):
            annotations.extend(indexes[name])
    if len(names) > 1 and all(hasattr(annotation, "begin") for annotation in annotations):
        annotations.sort(key=_get_span)
    return annotations


def find_first(cas: Cas, type_name: str) -> Annotation | None:
    """Return the first annotation whose type is exactly `type_name`, or None."""
    indexes = get_indexes(cas)
    return indexes[type_name][0] if indexes.has_instances(type_name) else None


def read_table(cas: Cas, type_name: str) -> Table:
    """Return the annotations that `select` returns, as columns. Deferred annotations stay deferred."""
    tables = get_indexes(cas).find_deferred_tables(list_subtype_names(cas, type_name))
    if tables and len(tables) == 1 and tables[0].is_sorted:
        return tables[0]
    return Table.from_annotations(select(cas, type_name))


def get_cached_analysis[Analysis](
    cas: Cas, key: Hashable, type_names: Iterable[str], build: Callable[[], Analysis]
) -> Analysis:
    """Return `build()`, which reads annotations of `type_names`, or the earlier result for `key` if they are unchanged.

    A result is reused only while those annotations are deferred, because a change to an object cannot be detected.
    """
    indexes = get_indexes(cas)
    tables = indexes.find_deferred_tables([*chain.from_iterable(list_subtype_names(cas, name) for name in type_names)])
    if tables is None:
        indexes.analyses.pop(key, None)
        return build()
    entry = indexes.analyses.get(key)
    if entry is None or entry[0] != tables:
        entry = indexes.analyses[key] = tables, build()
    analysis: Analysis = entry[1]
    return analysis


def has_annotations(cas: Cas, type_name: str) -> bool:
    return any(map(get_indexes(cas).has_instances, list_subtype_names(cas, type_name)))


def list_types_in_use(cas: Cas) -> list[str]:
    """Return the names of the types that have an instance in the current view."""
    indexes = get_indexes(cas)
    return list(filter(indexes.has_instances, indexes))


def get_feature_ranges(typesystem: TypeSystem, type_name: str) -> dict[str, str]:
    """Return the range name of each feature of `type_name`, if it is declared. A String subtype counts as String."""
    if not typesystem.contains_type(type_name, match_exactly=True):
        return {}
    return {
        feature.name: STRING if is_subtype(typesystem, feature.rangeType.name, STRING) else feature.rangeType.name
        for feature in typesystem.get_type(type_name).all_features
    }


def is_subtype(typesystem: TypeSystem, type_name: str, ancestor: str) -> bool:
    is_declared = all(typesystem.contains_type(name, match_exactly=True) for name in (type_name, ancestor))
    return is_declared and bool(typesystem.subsumes(ancestor, type_name))


def create_structure(cas: Cas, type_name: str, **features: object) -> Annotation:
    """Return an unindexed feature structure, for an annotation to refer to."""
    return cas.typesystem.get_type(type_name)(**features)


def add(cas: Cas, type_name: str, **features: object) -> Annotation:
    annotation = create_structure(cas, type_name, **features)
    add_structure(cas, annotation)
    return annotation


def add_all(cas: Cas, type_name: str, spans: Iterable[tuple[int, int]], **columns: Column) -> Table:
    """Add one annotation for each of `spans`, with a value from each feature's column, and return them as a sequence.

    The objects are built when something first asks for them, which makes this far faster than `add` in a loop.
    """
    spans = list(spans)
    copies: dict[str, Column] = {
        name: column if callable(column) or isinstance(column, References) else list(column)
        for name, column in columns.items()
    }
    return add_table(cas, type_name, [span[0] for span in spans], [span[1] for span in spans], copies)


def remove(cas: Cas, annotation: Annotation) -> None:
    cas.remove(annotation)


def remove_other_types(cas: Cas, type_names: Sequence[str]) -> None:
    """Remove from the view's indexes every type other than `type_names` and their subtypes."""
    for name in list_types_in_use(cas):
        if not any(is_subtype(cas.typesystem, name, ancestor) for ancestor in type_names):
            del get_indexes(cas)[name]

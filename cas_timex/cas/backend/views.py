"""The indexes of a view, extended with deferred annotations and with state that is never serialized."""

from collections.abc import Callable, Hashable, Iterator, MutableMapping, Sequence
from operator import attrgetter
from typing import Any

from cassis import Cas, TypeSystem
from cassis.cas import SortedKeyList, _sort_func
from cassis.typesystem import Annotation as CassisAnnotation

from cas_timex.cas.backend.offsets import Utf16Offsets
from cas_timex.cas.table import Annotation, Column, References, Table

# The order of cassis' own key function, which is written in Python.
_get_index_key = attrgetter("begin", "end", "xmiID")


class ViewIndexes(MutableMapping[str, Any]):
    """Replaces a view's mapping from type name to index. Looking a type up materializes its deferred tables.

    Every cassis method reaches annotations through this mapping, so callers and writers see an ordinary CAS.
    """

    def __init__(self, indexes: dict[str, Any]) -> None:
        self.materialized = indexes
        self.deferred: dict[str, list[Table]] = {}
        self.diagnostics: dict[tuple[type, str], Warning] = {}
        #: For each key: the deferred tables that an analysis was read from, and that analysis.
        self.analyses: dict[Hashable, tuple[list[Table], Any]] = {}

    def __getitem__(self, type_name: str) -> Any:
        tables = self.deferred.pop(type_name, ())
        index = self.materialized.get(type_name)
        if index is None:
            index = self.materialized[type_name] = SortedKeyList(key=_get_index_key if tables else _sort_func)
        for table in tables:
            index.update(table.materialize())
        return index

    def __setitem__(self, type_name: str, index: Any) -> None:
        self.deferred.pop(type_name, None)
        self.materialized[type_name] = index

    def __delitem__(self, type_name: str) -> None:
        self.deferred.pop(type_name, None)
        self.materialized.pop(type_name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self.materialized | self.deferred)

    def __len__(self) -> int:
        return len(self.materialized | self.deferred)

    def has_instances(self, type_name: str) -> bool:
        return type_name in self.deferred or bool(self.materialized.get(type_name))

    def find_deferred_tables(self, type_names: Sequence[str]) -> list[Table] | None:
        """Return the tables of `type_names`, or None if an annotation object exists, which a caller could modify."""
        tables: list[Table] = []
        for type_name in type_names:
            if self.materialized.get(type_name):
                return None
            for table in self.deferred.get(type_name, ()):
                if table.is_materialized:
                    return None
                tables.append(table)
        return tables


def get_indexes(cas: Cas) -> ViewIndexes:
    """Return the indexes of the current view of `cas`."""
    view = cas._current_view
    indexes = view._indices
    if type(indexes) is not ViewIndexes:
        indexes = view._indices = ViewIndexes(dict(indexes))
    return indexes


def create_cas(text: str, typesystem: TypeSystem) -> Cas:
    cas = Cas(typesystem)
    cas.get_sofa()._offset_converter = Utf16Offsets(None)
    cas.sofa_string = text
    cas.sofa_mime = "text/plain"
    return cas


def list_subtype_names(cas: Cas, type_name: str) -> list[str]:
    """Return `type_name` and the names of its subtypes; none if the type system of `cas` lacks it."""
    type_ = cas._typesystem._types.get(type_name)
    if type_ is None:
        return []
    return [subtype.name for subtype in type_.descendants] if type_._children else [type_name]


def add_structure(cas: Cas, structure: Annotation) -> None:
    """Index the new `structure` in the current view, as `Cas.add` does, but with the faster key function."""
    indexes, type_name = get_indexes(cas), structure.type.name
    if isinstance(structure, CassisAnnotation) and not indexes.has_instances(type_name):
        indexes[type_name] = SortedKeyList(key=_get_index_key)
    cas.add(structure)


def add_table(cas: Cas, type_name: str, begins: list[int], ends: list[int], columns: dict[str, Column]) -> Table:
    """Add a deferred table to the current view of `cas`, and reserve an XMI id for each of its rows."""
    type_, sofa, generator = cas.typesystem.get_type(type_name), cas.get_sofa(), cas._xmi_id_generator
    for feature, column in columns.items():
        if feature not in type_._features and feature not in type_._inherited_features:
            raise AttributeError(f"{type_name} has no feature {feature}.")
        if not callable(column) and len(column.rows if isinstance(column, References) else column) != len(begins):
            raise ValueError(f"The column {feature} does not have one value for each of the {len(begins)} spans.")
    ids = range(generator._next_id, generator._next_id + len(begins))
    generator._next_id = ids.stop

    def create_annotations() -> list[Annotation]:
        create: Callable[..., Annotation] = type_._constructor or type(type_())
        rows = zip(ids, begins, ends, strict=True)
        return [create(xmiID=id_, sofa=sofa, begin=begin, end=end) for id_, begin, end in rows]

    table = Table(begins, ends, columns, create_annotations)
    if begins:
        get_indexes(cas).deferred.setdefault(type_.name, []).append(table)
    return table

"""Annotations of one type as columns, from which the cassis objects are built on first use."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import lt
from typing import Any, NamedTuple, overload

#: cassis generates a class for each type at run time, so a type checker knows no features.
type Annotation = Any


class References(NamedTuple):
    """A column of references: for each row, the index of a row of `target`, or None."""

    target: Table
    rows: Sequence[int | None]


#: The values of one feature. A callable is evaluated when they are first read.
type Column = Sequence[Any] | References | Callable[[], Sequence[Any]]


class Table(Sequence[Annotation]):
    """Annotations that can be read by column. Indexing or iterating builds the objects, which then hold the values."""

    def __init__(
        self,
        begins: list[int],
        ends: list[int],
        columns: dict[str, Column],
        create_annotations: Callable[[], list[Annotation]],
    ) -> None:
        self.begins, self.ends = begins, ends
        self.is_materialized = False
        self._columns = columns
        self._create_annotations = create_annotations
        self._annotations: list[Annotation] = []

    @classmethod
    def from_annotations(cls, annotations: list[Annotation]) -> Table:
        begins, ends = [item.begin for item in annotations], [item.end for item in annotations]
        table = cls(begins, ends, {}, lambda: annotations)
        table.materialize()
        return table

    def __len__(self) -> int:
        return len(self.begins)

    def __iter__(self) -> Iterator[Annotation]:
        return iter(self.materialize())

    @overload
    def __getitem__(self, index: int) -> Annotation: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Annotation]: ...
    def __getitem__(self, index: int | slice) -> Annotation:
        return self.materialize()[index]

    @property
    def spans(self) -> list[tuple[int, int]]:
        return list(zip(self.begins, self.ends, strict=True))

    @cached_property
    def is_sorted(self) -> bool:
        return all(map(lt, self.begins, self.begins[1:], strict=False)) or (spans := self.spans) == sorted(spans)

    def materialize(self) -> list[Annotation]:
        """Return the annotation objects, and build them if this is the first call."""
        if not self.is_materialized:
            annotations = self._create_annotations()
            for feature in self._columns:
                for annotation, value in zip(annotations, self.get_column(feature), strict=True):
                    setattr(annotation, feature, value)
            self._annotations, self._columns, self.is_materialized = annotations, {}, True
        return self._annotations

    def get_column(self, feature: str) -> Sequence[Any]:
        """Return the value of `feature` in each row; None where it is unset or not declared."""
        if self.is_materialized:
            return [getattr(annotation, feature, None) for annotation in self._annotations]
        column = self._columns.get(feature)
        if column is None:
            return [None] * len(self)
        if isinstance(column, References):
            targets = column.target.materialize()
            return [None if row is None else targets[row] for row in column.rows]
        return column() if callable(column) else column

    def get_references(self, feature: str, target: Table | None = None) -> References:
        """Return the reference `feature` as row indexes of `target`, which defaults to the referenced annotations."""
        column = self._columns.get(feature)
        if isinstance(column, References) and (target is None or target is column.target):
            return column
        if column is None and not self.is_materialized:
            return References(target or Table.from_annotations([]), [None] * len(self))
        values = self.get_column(feature)
        if target is None:
            target = Table.from_annotations([value for value in values if value is not None])
        rows = {id(annotation): row for row, annotation in enumerate(target)}
        return References(target, [rows.get(id(value)) for value in values])

    def set_references(self, feature: str, rows: Sequence[int], target: Table) -> None:
        """Set `feature` in each of `rows` to the annotation at the same position in `target`."""
        if self.is_materialized or feature in self._columns:
            for row, annotation in zip(rows, target, strict=True):
                setattr(self[row], feature, annotation)
        else:
            target_rows = dict(zip(rows, range(len(target)), strict=True))
            self._columns[feature] = References(target, list(map(target_rows.get, range(len(self)))))

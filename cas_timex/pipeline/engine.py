"""The base class of engines."""

from collections.abc import Sequence
from typing import ClassVar

from cas_timex.cas import Annotation, Cas
from cas_timex.core.settings import Settings


class Engine:
    """One step of a pipeline, which communicates with the others only through the CAS.

    A subclass declares what it reads and writes, and overrides `process`, or `process_batch` if it gains from seeing
    many documents at once. Several threads may call one engine, so it keeps nothing from a document. The first line
    of its docstring is what `cas-timex engines` shows.
    """

    name: ClassVar[str]
    #: The CAS types that must be in the input, or be assigned by an earlier engine.
    requires: ClassVar[tuple[str, ...]] = ()
    assigns: ClassVar[tuple[str, ...]] = ()
    #: The names of its options. If they are given, a misspelt one is refused.
    options: ClassVar[tuple[str, ...] | None] = None

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @classmethod
    def creates_type(cls, type_name: str) -> bool:
        """Return True if it adds annotations of `type_name`, and does not only complete existing ones."""
        return type_name in cls.assigns and type_name not in cls.requires

    def descriptor(self) -> bytes | None:
        """Return type system XML for the types that this engine adds to those of cas-timex."""
        return None

    def is_needed(self, cas: Cas) -> bool:
        """Return False if `cas` already has this engine's output, from another tool."""
        return True

    @classmethod
    def own_annotations(cls, cas: Cas) -> Sequence[Annotation] | None:
        """Return the annotations to remove before this engine runs again, after its input or options changed.

        None means that it cannot identify them. The pipeline itself removes the types `cas_timex.type.*`: Timex3,
        Interpretation, Candidate, Link, Section and DocumentTime.
        """
        return None

    def process(self, cas: Cas) -> None:
        raise NotImplementedError(f"{type(self).__name__} must override process or process_batch.")

    def process_batch(self, batch: Sequence[Cas]) -> None:
        for cas in batch:
            self.process(cas)

"""One document of the input, located but not yet parsed, so that a worker can do the expensive part."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cas_timex.core.document import Document
from cas_timex.core.errors import InputError


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read the inputs."""

    #: Whether to read the time expressions that a file already marks. Those in a CAS are always kept.
    gold: bool = False
    #: The input format, which overrides the extension.
    kind: str | None = None
    encoding: str | None = None
    typesystem: Path | None = None
    view: str | None = None
    text_column: str | None = None
    id_column: str | None = None
    dct_column: str | None = None
    #: The language of dates in words. None follows each document.
    language: str | None = None

    @property
    def has_column_option(self) -> bool:
        return bool(self.text_column or self.id_column or self.dct_column)


class UnparsedContent(NamedTuple):
    #: The input format, from `kinds.choose_kind`.
    kind: str
    data: bytes
    typesystem: bytes | None = None


@dataclass(frozen=True, slots=True)
class Source:
    #: The file's path below the input directory, or the record's id, which JSON may give as a number.
    id: str | int
    #: The path for error messages, with a line number or a zip entry.
    location: str
    content: UnparsedContent | Document | InputError
    #: The approximate byte offset of its end in its file.
    position: int = 0
    #: What was skipped before this document. Each message is one line.
    warnings: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        if isinstance(self.content, UnparsedContent):
            return len(self.content.data)
        return len(self.content.text) if isinstance(self.content, Document) else 0

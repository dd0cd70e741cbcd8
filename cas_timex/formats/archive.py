"""Zip files: a directory of documents, or what INCEpTION exports for a document or a project."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cas_timex.core.errors import InputError
from cas_timex.core.limits import check_file_size, check_zip_expansion
from cas_timex.formats.kinds import get_file_kind
from cas_timex.formats.selection import EXPORT_REMEDY, list_typesystem_paths, select_documents
from cas_timex.formats.source import Source

_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OSError, RuntimeError, ValueError, zlib.error)


class ArchiveMember(NamedTuple):
    """A file in an archive. Nothing is decompressed until `read_data` or `read_typesystem` is called."""

    name: str
    path: str
    archive: ZipFile
    archive_location: str
    #: On the first member of an archive: what was skipped in it.
    warnings: tuple[str, ...] = ()

    @property
    def location(self) -> str:
        return f"{self.archive_location}/{self.path}"

    def read_data(self) -> bytes:
        return _read_entry(self.archive, self.archive.getinfo(self.path), self.location)

    def read_typesystem(self) -> bytes | None:
        paths = list_typesystem_paths(self.path, PurePosixPath())
        path = next((path for path in paths if path in self.archive.NameToInfo), None)
        return self._replace(path=path).read_data() if path else None


def iter_members(
    stream: IO[bytes], location: str, annotated_only: bool, document_name: str | None = None
) -> Iterator[ArchiveMember | Source]:
    """Yield the documents of the zip in `stream`, or a failed source for an inner zip that cannot be opened.

    `document_name` is given if the zip is one document of an export.
    """
    for member in _list_members(open_archive(stream, location), location, annotated_only, document_name):
        if get_file_kind(member.path) != "zip":
            yield member
            continue
        # INCEpTION packs each XMI file with its type system into a zip inside the zip.
        try:
            compressed_size = member.archive.getinfo(member.path).compress_size
            inner_archive = open_archive(BytesIO(member.read_data()), member.location, compressed_size)
            first, *others = _list_members(inner_archive, member.location, annotated_only, member.name)
            yield from (first._replace(warnings=member.warnings + first.warnings), *others)
        except InputError as error:
            yield Source(member.name, member.location, error, warnings=member.warnings)


def open_archive(stream: IO[bytes], location: str, compressed_size: int | None = None) -> ZipFile:
    """Open the zip in `stream`, unless it expands too far beyond `compressed_size`, by default its own size."""
    try:
        archive = ZipFile(stream)
    except _ZIP_ERRORS as error:
        raise InputError(
            f"{location}: this is not a readable zip file ({error}). Export or download it again."
        ) from None
    size = sum(entry.file_size for entry in archive.infolist())
    check_zip_expansion(size, compressed_size or stream.seek(0, 2), location)
    return archive


def open_office_package(data: bytes, location: str) -> ZipFile:
    """Open a .docx or .xlsx file, which is a zip, after applying the limits on zips to each of its parts."""
    archive = open_archive(BytesIO(data), location)
    for entry in archive.infolist():
        # The Office libraries read a part without a bound, so its declared size is verified here.
        _read_entry(archive, entry, location)
    return archive


def _list_members(
    archive: ZipFile, location: str, annotated_only: bool, document_name: str | None
) -> list[ArchiveMember]:
    paths = sorted({entry.filename for entry in archive.infolist() if not entry.is_dir()})
    selection = select_documents(paths, location, annotated_only)
    if not selection.files:
        raise InputError(f"{location}: the archive has no documents to use. {EXPORT_REMEDY}")
    members = [ArchiveMember(name, path, archive, location) for path, name in selection.files]
    if document_name:
        members = [
            member._replace(name=document_name if len(members) == 1 else f"{document_name}/{member.name}")
            for member in members
        ]
    return [members[0]._replace(warnings=selection.warnings), *members[1:]]


def _read_entry(archive: ZipFile, entry: ZipInfo, location: str) -> bytes:
    check_file_size(entry.file_size, location)
    check_zip_expansion(entry.file_size, entry.compress_size, location)
    try:
        # Only these two methods stop decompressing at the requested size, whatever size the entry declares.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise NotImplementedError("its compression method is not deflate")
        with archive.open(entry) as stream:
            return stream.read(entry.file_size + 1)
    except _ZIP_ERRORS as error:
        cause = "it needs a password" if entry.flag_bits & 1 else error
        raise InputError(
            f"{location}: it cannot be unpacked ({cause}). Save it again, or unzip it and give the directory."
        ) from None

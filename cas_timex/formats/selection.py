"""Selecting the documents among the files of a directory or a zip, which may contain INCEpTION project exports."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple

from cas_timex.formats.kinds import EXTRACTED_KINDS, get_file_kind

TYPESYSTEM_NAME = "TypeSystem.xml"
EXPORT_REMEDY = "In INCEpTION, export with the format UIMA CAS XMI."

_EXPORT_MARKER = re.compile(
    r"(?P<root>(?:.*/)?)(?:exportedproject[^/]*\.json"
    r"|(?:annotation|curation)/[^/]+/(?:CURATION_USER|INITIAL_CAS)\.\w+"
    r"|annotation/[^/]+\.[A-Za-z]\w*/[^/]+\.(?:zip|xmi|json))"
)
_EXPORT_INTERNAL_FILE = re.compile(
    r"exportedproject[^/]*\.json|event\.log$|(\w+_ser|log|guideline|kb|gazeteers|META-INF)/"
)
_CAS_KINDS = ("xml", "json", "zip")


class SelectedFile(NamedTuple):
    #: The relative POSIX path.
    path: str
    #: The document's name: `path`, or its name in the INCEpTION project.
    name: str


class Selection(NamedTuple):
    files: list[SelectedFile]
    warnings: tuple[str, ...]
    has_export: bool


class _CopyRank(IntEnum):
    """The copies of a document in an export, in order of preference."""

    CURATED = 0
    ANNOTATED = 1
    INITIAL = 2
    SOURCE = 3
    NOT_A_CAS = 4


def select_documents(paths: Iterable[str], location: str, annotated_only: bool) -> Selection:
    """Return the documents among the relative `paths`. An export gives one copy of a document for each annotator."""
    visible_paths = [path for path in paths if not (is_typesystem(path) or any(map(is_hidden, path.split("/"))))]
    roots = {marker["root"] for marker in map(_EXPORT_MARKER.fullmatch, visible_paths) if marker}
    files, skipped_extensions = [], set()
    copies: dict[str, dict[_CopyRank, list[tuple[str, str]]]] = defaultdict(lambda: defaultdict(list))
    for path in visible_paths:
        root = max((root for root in roots if path.startswith(root)), key=len, default=None)
        kind = get_file_kind(path)
        if root is not None and _EXPORT_INTERNAL_FILE.match(path, len(root)):
            continue
        if root is not None and (copy := _classify_copy(path.removeprefix(root))):
            document, annotator, rank = copy
            if kind or rank is _CopyRank.SOURCE:
                copies[(root if len(roots) > 1 else "") + document][rank].append((annotator, path))
        elif kind and not (annotated_only and kind in EXTRACTED_KINDS):
            files.append(SelectedFile(path, path))
        else:
            skipped_extensions.add(PurePath(path).suffix.lower() or "no extension")
    for document, copies_by_rank in sorted(copies.items()):
        rank = min(copies_by_rank)
        if rank <= _CopyRank.ANNOTATED or not annotated_only:
            is_unique = len(copies_by_rank[rank]) == 1
            files += [
                SelectedFile(path, document if is_unique else f"{annotator}/{document}")
                for annotator, path in copies_by_rank[rank]
            ]
    remedy = "They hold no annotations." if annotated_only else "Save them as .txt, .docx, .pdf or .csv."
    warning = f"{location}: skipped files with {', '.join(sorted(skipped_extensions))}. {remedy}"
    return Selection(files, (warning,) if skipped_extensions else (), bool(roots))


def _classify_copy(path: str) -> tuple[str, str, _CopyRank] | None:
    """Return the document, the annotator and the rank of the file at `path` below the root of an export."""
    match path.split("/"):
        case ["source", document]:
            return document, "", _CopyRank.SOURCE
        case ["annotation" | "curation" as directory, document, entry, *_]:
            annotator = PurePosixPath(entry).stem
            if get_file_kind(path) not in _CAS_KINDS:
                return document, annotator, _CopyRank.NOT_A_CAS
            if directory == "curation":
                return document, annotator, _CopyRank.CURATED
            return document, annotator, _CopyRank.INITIAL if annotator == "INITIAL_CAS" else _CopyRank.ANNOTATED
    return None


def is_hidden(name: str) -> bool:
    """Return True for a dot file, and for the auxiliary files of macOS and Office."""
    return name.startswith((".", "~$", "__MACOSX")) and name not in (".", "..")


def is_typesystem(name: str) -> bool:
    return name.lower().endswith(TYPESYSTEM_NAME.lower())


def list_typesystem_paths(xmi_path: str, root: PurePath | None) -> list[str]:
    """Return the paths that the type system of `xmi_path` may have: beside it, then in each parent up to `root`."""
    path = PurePath(xmi_path)
    sibling_names = (f"{path.stem}.{TYPESYSTEM_NAME}", TYPESYSTEM_NAME, TYPESYSTEM_NAME.lower())
    in_parents = [parent / TYPESYSTEM_NAME for parent in path.parents[1:] if root and parent.is_relative_to(root)]
    return [candidate.as_posix() for candidate in (*map(path.with_name, sibling_names), *in_parents)]

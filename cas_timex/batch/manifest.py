"""The manifest of an output directory: which files runs wrote, and what each was made from."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from cas_timex.core.atomic import report_write_errors
from cas_timex.pipeline.fingerprint import compute_file_digest

MANIFEST_NAME = ".cas-timex-manifest"

_XML_DECLARATION = rb'<\?xml version="1.0" encoding="UTF-8"\?>\n'
# Release 0.1 wrote no manifest. These patterns match the start of its results, so they never change.
_UNRECORDED_RESULT_PATTERNS = {
    ".txt": rb"\d+-\d+  +\S.*?  (DATE|TIME|DURATION|SET)  +\S|.* \((no DCT|DCT \S+, from the \w+)\)\n",
    ".jsonl": rb'\{"id": .*?, ("dct": [^,]+, "dct_source": [^,]+, "timexes": \[|"error": ")',
    ".csv": rb"\xef\xbb\xbfid,dct,begin,end,text,type,value,mod,quant,freq,confidence,interval_start,interval_end\r\n",
    ".html": rb'<!DOCTYPE html>\n<html lang="en" class="cas-timex-page">',
    ".xmi": rb"<\?xml version='1.0' encoding='UTF-8'\?>\n<xmi:XMI [^>]*\"http:///cas_timex/type\.ecore\"",
    ".json": rb'\{"%TYPES": \{.*"cas_timex\.type\.Processing": \{"%NAME"',
    ".tml": _XML_DECLARATION + rb'<TimeML>\n<DOCID>.*</DOCID>\n(<DCT><TIMEX3 tid="t0" .*\n)?<TEXT>',
    ".xml": _XML_DECLARATION + rb"<DOC>\n<DOCID>.*</DOCID>\n(<DATETIME><TIMEX2 .*\n)?<TEXT>",
}
_SAMPLE_BYTES = 1 << 20


class ManifestEntry(msgspec.Struct, frozen=True):
    #: Relative to the output directory.
    name: str
    content_digest: str
    #: A digest of the input, the options, the model and the lexicon. None if the result is incomplete or its input
    #: cannot be read twice.
    origin: str | None
    #: The input file, relative to the output directory, or "-" for standard input and `--text`.
    input_path: str | None = None
    #: The file name or document id from which `name` was derived.
    input_name: str | None = None


class OutputManifest:
    """An append-only log. An entry precedes its file, so a killed run leaves no file without one."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._path = directory / MANIFEST_NAME
        self._entries: dict[str, list[ManifestEntry]] = {}
        content = self._path.read_bytes() if self._path.is_file() else b""
        # A killed run may have left a partial last line.
        self._separator = b"\n" if content and not content.endswith(b"\n") else b""
        for line in content.splitlines():
            with suppress(msgspec.DecodeError, UnicodeDecodeError):
                entry = msgspec.json.decode(line, type=ManifestEntry)
                self._entries.setdefault(entry.name, []).append(entry)

    def add_entry(self, entry: ManifestEntry) -> None:
        entries = self._entries.setdefault(entry.name, [])
        if entries[-1:] != [entry]:
            with report_write_errors(str(self._path)), self._path.open("ab") as stream:
                stream.write(self._separator + msgspec.json.encode(entry) + b"\n")
            self._separator = b""
            entries.append(entry)

    def get_entries(self, name: str) -> list[ManifestEntry]:
        """Return an entry for each version of the file `name` that a run wrote."""
        return self._entries.get(name, [])

    def list_latest_entries(self) -> list[ManifestEntry]:
        """Return the last entry of each file, in the order in which the files were first written."""
        return [entries[-1] for entries in self._entries.values()]

    def find_current_entries(self, name: str) -> list[ManifestEntry]:
        """Return the entries that describe the present content of the file `name`."""
        entries = self.get_entries(name)
        digest = entries and compute_file_digest(self._directory / name)
        return [entry for entry in entries if entry.content_digest == digest]


def is_unrecorded_result(path: Path) -> bool:
    """Return True if `path` starts like a result of the release that wrote no manifest."""
    pattern = _UNRECORDED_RESULT_PATTERNS.get(path.suffix)
    try:
        with path.open("rb") as stream:
            return bool(pattern and re.match(pattern, stream.read(_SAMPLE_BYTES)))
    except OSError:
        return False

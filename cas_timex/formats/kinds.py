"""Choosing the input format of a file: the only module that reads extensions and signatures."""

import re
from pathlib import PurePath

from cas_timex.core.errors import InputError
from cas_timex.formats.source import ReadOptions

_EXTENSIONS = {
    "text": ".txt .text",
    "jsonl": ".jsonl .ndjson",
    "csv": ".csv",
    "tsv": ".tsv",
    "xlsx": ".xlsx",
    "eml": ".eml",
    "mbox": ".mbox",
    "html": ".html .htm .xhtml",
    "markdown": ".md .markdown",
    "docx": ".docx",
    "pdf": ".pdf",
    "xml": ".tml .sgm .sgml .xmi .xml",
    "json": ".json",
    "timex": ".timex",
    "zip": ".zip",
}
#: The input format of each extension.
KINDS = {extension: kind for kind, extensions in _EXTENSIONS.items() for extension in extensions.split()}
#: The formats whose text is extracted. A corpus directory may hold such files, as a README for example.
EXTRACTED_KINDS = ("xlsx", "eml", "mbox", "html", "markdown", "docx", "pdf")
ANNOTATED_KINDS = ("jsonl", "xml", "json", "json-cas", "timex", "zip")
#: The start of a message in an mbox file.
MBOX_SEPARATOR = re.compile(rb"From (\S+ +\w{3},? [\w ]{5,12} \d\d?:\d\d[^\r\n]*)?[\r\n]")

# A zip whose first entry is a part of an Office file. A zip that only contains such files is an archive.
_OOXML = rb"PK\x03\x04.{26}(?=\[Content_Types\]\.xml|_rels/|docProps/|(?:word|xl|ppt)/[\w/.]+)"
_BINARY_SIGNATURES = {
    "pdf": re.compile(rb"%PDF-"),
    "docx": re.compile(_OOXML + rb".*?word/\w+\.xml", re.DOTALL),
    "pptx": re.compile(_OOXML + rb".*?ppt/\w+\.xml", re.DOTALL),
    "xlsx": re.compile(_OOXML + rb".*?xl/[\w/]+\.xml", re.DOTALL),
    "opendocument": re.compile(rb"PK\x03\x04.{26}mimetype.{0,64}?application/vnd\.oasis\.opendocument\.", re.DOTALL),
    "rtf": re.compile(rb"\{\\rtf"),
    "ole": re.compile(rb"\xd0\xcf\x11\xe0"),
}
_UNSUPPORTED_KINDS = {
    "pptx": "a PowerPoint presentation",
    "opendocument": "an OpenDocument file",
    "rtf": "an RTF file",
    "ole": "an Office file that is encrypted, or in an older format such as .doc, .xls or .msg",
}
# In order of precedence.
_TEXT_SIGNATURES = {
    "zip": re.compile(rb"PK\x03\x04"),
    "html": re.compile(rb"\s*(<\?xml[^>]*>\s*)?(<!--(?:(?!-->).)*-->\s*)*<(!DOCTYPE\s+)?html\b", re.I | re.DOTALL),
    "xml": re.compile(rb"\s*<(\?xml|xmi:XMI|TimeML|DOC\b|!DOCTYPE TimeML)"),
    "json-cas": re.compile(rb'\s*\{.{0,256}?"%(TYPES|FEATURE_STRUCTURES|VIEWS|HEADER)"', re.DOTALL),
    "json": re.compile(rb'\s*(\{\s*\n\s*"|\[\s*\{\s*")'),
    "jsonl": re.compile(rb'\s*\{\s*"'),
    "webanno": re.compile(rb"#FORMAT=WebAnno TSV"),
    "mbox": MBOX_SEPARATOR,
}
# One extension is used for several formats. An array of records is often saved as .jsonl, for example.
_SUBKINDS = {
    "xml": ("html",),
    "json": ("json-cas",),
    "jsonl": ("json", "json-cas"),
    "tsv": ("webanno",),
    "csv": ("webanno",),
}


def get_file_kind(name: str) -> str | None:
    """Return the input format that the extension of `name` denotes, if any."""
    return KINDS.get(PurePath(name).suffix.lower())


def choose_kind(declared_kind: str | None, sample: bytes, location: str, options: ReadOptions) -> str:
    """Return the format of a file that starts with `sample`. `declared_kind` is from its extension or an option."""
    binary_kind = _match_signature(_BINARY_SIGNATURES, sample)
    if binary_kind in _UNSUPPORTED_KINDS:
        raise InputError(
            f"{location}: this is {_UNSUPPORTED_KINDS[binary_kind]}, which cas-timex does not read. "
            "Save it without a password as .docx, .xlsx, .eml, .pdf or plain text."
        )
    if binary_kind:
        return declared_kind if declared_kind in ("docx", "xlsx") and binary_kind != "pdf" else binary_kind
    text_kind = _match_signature(_TEXT_SIGNATURES, sample[:2048].lstrip(b"\xef\xbb\xbf\xfe\xff").replace(b"\0", b""))
    if text_kind and (not declared_kind or text_kind in _SUBKINDS.get(declared_kind, ())):
        return text_kind
    return declared_kind or ("csv" if options.has_column_option else "text")


def _match_signature(signatures: dict[str, re.Pattern[bytes]], sample: bytes) -> str | None:
    return next((kind for kind, signature in signatures.items() if signature.match(sample)), None)

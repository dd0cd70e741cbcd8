"""The largest inputs that cas-timex accepts. Each is far above real use; docs/limits.md explains them."""

from cas_timex.core.errors import InputError

#: The text of one document. A long novel has three million characters.
MAX_DOCUMENT_CHARACTERS = 20_000_000
#: One line of JSONL or CSV, with room for escapes and other fields.
MAX_LINE_CHARACTERS = 2 * MAX_DOCUMENT_CHARACTERS
#: A plain text file, at four bytes a character.
MAX_TEXT_BYTES = 4 * MAX_DOCUMENT_CHARACTERS
#: An HTML file, or a mail message with its attachments.
MAX_MARKUP_BYTES = 200_000_000
#: The XML parts of a Word document together, which are parsed into a tree.
MAX_WORD_XML_BYTES = 100_000_000
#: Any other file or zip entry that is read whole. XMI with syntax is some fifty times the size of its text.
MAX_FILE_BYTES = 1_000_000_000
#: One HTTP request. INCEpTION sends all of a project's documents in one to train.
MAX_REQUEST_BYTES = 256_000_000
MAX_XML_DEPTH = 100
#: How many times its compressed size a zip entry may be, once it is past ZIP_EXPANSION_FLOOR_BYTES.
MAX_ZIP_EXPANSION = 200
ZIP_EXPANSION_FLOOR_BYTES = 1_000_000


def check_document_size(text: str, location: str) -> None:
    check_character_count(len(text), location)


def check_character_count(character_count: int, location: str) -> None:
    if character_count > MAX_DOCUMENT_CHARACTERS:
        raise InputError(
            f"{location}: the text has {character_count:,} characters, and the limit is {MAX_DOCUMENT_CHARACTERS:,}. "
            "Split it into several documents."
        )


def check_file_size(size: int, location: str, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(
            f"{location}: it is larger than the limit of {limit:,} bytes. Split it into several documents."
        )


def check_zip_expansion(size: int, compressed_size: int, location: str) -> None:
    if size > max(ZIP_EXPANSION_FLOOR_BYTES, compressed_size * MAX_ZIP_EXPANSION):
        raise InputError(
            f"{location}: it unpacks to more than {MAX_ZIP_EXPANSION} times its size in the archive. "
            "If you trust the archive, unzip it and give the directory."
        )
